// The land around one word.

import "./explore.css";
import { plural, rich, tr } from "../messages.js";
import { BarChart } from "../timeline/panels.jsx";

/** @param {number} count */
const stepsAway = (count) => plural("{count:,} step", "{count:,} steps", count);

/** @param {{ explored: Py.Explored, onChange: (changes: Record<string, string>) => void }} props */
export function Explore({ explored, onChange }) {
  const { word, neighbors, island, rings, farthest, steps } = explored;
  const bars = rings.slice(1).map((value, index) => ({
    label: stepsAway(index + 1),
    value,
    current: false,
  }));
  const words = plural("{count:,} word", "{count:,} words", island);
  return (
    <div class="explore">
      <div class="stack">
        <h2>{word}</h2>
        <p role="status">
          {farthest
            ? plural(
                "It has {count:,} neighbour, on an island of {words}. Choose one to go there.",
                "It has {count:,} neighbours, on an island of {words}. Choose one to go there.",
                neighbors.length,
                { words },
              )
            : tr("It has no neighbours, so it is alone on its island.")}
        </p>
        <ul aria-label={tr("Neighbours")}>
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
              {rich("The farthest word is <b>{word}</b>, {steps} away.", {
                word: farthest,
                steps: stepsAway(steps),
              })}
            </p>
            <button type="button" onClick={() => onChange({ to: farthest, mode: "" })}>
              {tr("Show that ladder")}
            </button>
          </>
        )}
      </div>
      {farthest && <BarChart title={tr("Words at each distance")} bars={bars} />}
    </div>
  );
}
