// Puts Start and Finish where the user wants them: by a click, or by a cell's number.

import { tr } from "../messages.js";
import { TextField } from "../ui/fields.jsx";
import { scrollToPicture } from "../ui/workspace.jsx";

/** @typedef {"" | "start" | "end"} Placing which end the next click on the maze will move */

/** @type {[Placing, string, string][]} */
const ENDS = [
  ["start", tr("Move Start"), tr("Start cell")],
  ["end", tr("Move Finish"), tr("Finish cell")],
];

/** @param {{ placing: Placing, onPlacing: (end: Placing) => void, isTricky: boolean }} props */
export function PlaceEnds({ placing, onPlacing, isTricky }) {
  /** @param {Placing} end */
  const toggle = (end) => {
    onPlacing(end === placing ? "" : end);
    scrollToPicture();
  };
  return (
    <>
      <div class="row">
        {ENDS.map(([end, label]) => (
          <button
            key={end}
            type="button"
            aria-pressed={end === placing}
            onClick={() => toggle(end)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="row">
        {ENDS.map(([end, , label]) => (
          <TextField key={end} name={end} label={label} />
        ))}
      </div>
      <p class="hint">{tr("Cells are numbered from 0. An empty box leaves that end as usual.")}</p>
      {isTricky && (
        <p class="hint">{tr("A tricky maze is made for its ends, so its walls move too.")}</p>
      )}
    </>
  );
}

/** @param {{ placing: Placing }} props */
export function PlacingPrompt({ placing }) {
  return (
    <p class="prompt" role="status">
      {placing === "start" && tr("Click or tap the cell for Start.")}
      {placing === "end" && tr("Click or tap the cell for Finish.")}
    </p>
  );
}
