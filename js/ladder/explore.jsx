// The land around one word.

import "./explore.css";
import { BarChart } from "../timeline/panels.jsx";
import { counted } from "../ui/wording.js";

/**
 * @typedef {object} Explored
 * @property {string} word
 * @property {string[]} neighbors
 * @property {number} island how many words it can reach, with itself
 * @property {number[]} rings how many words lie at each distance
 * @property {string | null} farthest
 * @property {number} steps to the farthest
 */

/** @param {{ explored: Explored, onChange: (changes: Record<string, string>) => void }} props */
export function Explore({ explored, onChange }) {
  const { word, neighbors, island, rings, farthest, steps } = explored;
  const bars = rings
    .slice(1)
    .map((value, index) => ({ label: counted(index + 1, "step"), value, current: false }));
  return (
    <div class="explore">
      <div class="stack">
        <h2>{word}</h2>
        <p role="status">
          {farthest
            ? `It has ${counted(neighbors.length, "neighbour")}, on an island of ${counted(island, "word")}. Choose one to go there.`
            : "It has no neighbours, so it is alone on its island."}
        </p>
        <ul aria-label="Neighbours">
          {neighbors.map((other) => (
            <li key={other}>
              <button type="button" onClick={() => onChange({ from: other })}>
                {other}
              </button>
            </li>
          ))}
        </ul>
        {farthest && (
          <>
            <p>
              The farthest word is <b>{farthest}</b>, {counted(steps, "step")} away.
            </p>
            <button type="button" onClick={() => onChange({ to: farthest, mode: "" })}>
              Show that ladder
            </button>
          </>
        )}
      </div>
      {farthest && <BarChart title="Words at each distance" bars={bars} />}
    </div>
  );
}
