// The button that opens one puzzle, and shows the stars won at it.

import { tr } from "../messages.js";
import { Stars, starsInWords } from "../progress/challenge.jsx";

/**
 * @param {object} props
 * @param {string} props.puzzle its name
 * @param {number | undefined} props.stars
 * @param {boolean} [props.isNext]
 * @param {() => void} props.onClick
 * @param {import("preact").ComponentChildren} props.children
 */
export function Stone({ puzzle, stars, isNext = false, onClick, children }) {
  return (
    <button
      type="button"
      class={stars ? "done" : ""}
      aria-current={isNext ? "step" : undefined}
      aria-label={stars ? tr("{puzzle}: {stars}", { puzzle, stars: starsInWords(stars) }) : puzzle}
      onClick={onClick}
    >
      {children}
      <Stars count={stars} />
    </button>
  );
}
