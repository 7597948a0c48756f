// What stands round the maze in a game: the score, the direction buttons and the finish.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../ui/wording.js";
import { PAD } from "./steering.js";

/** @typedef {import("./game.js").Game} Game */

const CONFETTI = 48;

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {{ game: Game }} props */
export function Score({ game }) {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(game.seconds), 250);
    return () => clearInterval(timer);
  }, [game]);
  return (
    <p class="score">
      <span>
        Time <b>{clock(game.seconds)}</b>
      </span>
      <span>
        Steps <b>{game.steps.toLocaleString("en")}</b>
      </span>
      <span>
        {game.best < 0 ? "No way reaches the finish" : "Best possible "}
        {game.best >= 0 && <b>{game.best.toLocaleString("en")}</b>}
      </span>
    </p>
  );
}

/** @param {{ game: Game, slants: boolean }} props `slants`: whether some moves are diagonal */
export function Pad({ game, slants }) {
  const open = game.exits().map(({ name }) => name);
  return (
    <>
      <div class="pad">
        {PAD.filter(({ arrow }) => arrow || slants).map(({ direction, letter }) => (
          <button
            key={direction}
            type="button"
            class={open.includes(direction) ? "open" : ""}
            style={{ gridArea: direction, "--turn": game.rules.directionNames.indexOf(direction) }}
            aria-label={`Go ${direction} (${letter.toUpperCase()})`}
            onClick={() => game.go(direction)}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d="M3 10h14M11 4l6 6-6 6" />
            </svg>
            <kbd>{letter.toUpperCase()}</kbd>
          </button>
        ))}
        <button type="button" style={{ gridArea: "back" }} onClick={() => game.back()}>
          Back
        </button>
      </div>
      <p class="hint">
        Drag the dot, or press the arrows.{" "}
        <span class="keys">The letters work too. Backspace goes back, and H gives a hint.</span>
      </p>
    </>
  );
}

/** @param {{ game: Game }} props */
export function Finish({ game }) {
  const { steps, best, hints, seconds } = game;
  const stars = 1 + Number(steps <= 2 * best) + Number(steps <= 1.25 * best && !hints);
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => card.current?.focus(), []);
  return (
    <div class="finish" ref={card} tabIndex={-1}>
      <h2>You made it!</h2>
      <p class="stars" role="img" aria-label={`${stars} of 3 stars`}>
        {"★".repeat(stars).padEnd(3, "☆")}
      </p>
      <p>
        {counted(steps, "step")} in {clock(seconds)}
        {hints > 0 && `, with ${counted(hints, "hint")}`}.
      </p>
      <p>
        {steps === best
          ? "Nobody could do it in fewer!"
          : `It can be done in ${counted(best, "step")}.`}
      </p>
    </div>
  );
}

export function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--place": piece / CONFETTI, "--luck": (piece * 0.618) % 1 }} />
      ))}
    </div>
  );
}
