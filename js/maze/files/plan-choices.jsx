// The preview of a maze file, with the user's say on its walls and its ends.

import { useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { PlanPreview } from "./plan-preview.jsx";

/**
 * @typedef {import("./plan-preview.jsx").Place} Place
 * @typedef {{ wall?: string, start?: Place, end?: Place, encoding?: string }} Choices
 */

/**
 * @param {object} props
 * @param {Py.PlanPreview} props.plan
 * @param {boolean} props.isPicture
 * @param {boolean} props.isUnsure whether Python wants its choice of walls confirmed
 * @param {Choices} props.choices
 * @param {(choices: Choices) => void} props.onChoose
 */
export function PlanChoices({ plan, isPicture, isUnsure, choices, onChoose }) {
  const [moving, setMoving] = useState(/** @type {"start" | "end"} */ ("start"));
  const ends = { start: choices.start ?? plan.start, end: choices.end ?? plan.end };
  /** @param {(sign: typeof plan.signs[number]) => boolean} isWall */
  const walls = (isWall) => plan.signs.filter(isWall).map(({ text }) => text);
  /** @param {string[]} signs The ends were in the old corridors, so they are found again. */
  const setWalls = (signs) => onChoose({ encoding: choices.encoding, wall: signs.join(",") });
  const swap = () => {
    if (isPicture) setWalls(choices.wall ? [] : ["white"]);
    else setWalls(walls(({ isWall, count }) => !isWall && count > 1)); // A lone sign is a mark.
  };
  return (
    <div class="plan-choices">
      <PlanPreview
        plan={plan}
        ends={ends}
        moving={moving}
        onMove={(place) => onChoose({ ...choices, ...ends, [moving]: place })}
      />
      <div class="stack">
        <fieldset class="field">
          <legend>{tr("Click the maze to move an end")}</legend>
          <div class="row">
            <button
              type="button"
              aria-pressed={moving === "start"}
              onClick={() => setMoving("start")}
            >
              {tr("Start")}
            </button>
            <button type="button" aria-pressed={moving === "end"} onClick={() => setMoving("end")}>
              {tr("Finish")}
            </button>
          </div>
        </fieldset>
        {plan.signs.length > 0 && (
          <fieldset class="field">
            <legend>{tr("Which of these are walls?")}</legend>
            <div class="signs">
              {plan.signs.map((sign) => (
                <button
                  key={sign.text}
                  type="button"
                  aria-pressed={sign.isWall}
                  onClick={() => setWalls(walls((each) => each.isWall !== (each === sign)))}
                >
                  {sign.text.trim() || tr("space")}
                </button>
              ))}
            </div>
          </fieldset>
        )}
        {isUnsure && (
          <button type="button" onClick={() => setWalls(walls(({ isWall }) => isWall))}>
            {tr("These walls are right")}
          </button>
        )}
        {(isPicture || plan.signs.length > 1) && (
          <button type="button" onClick={swap}>
            {tr("Swap wall and corridor")}
          </button>
        )}
      </div>
    </div>
  );
}
