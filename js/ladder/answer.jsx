// The shortest ladder, and beside it one of everyday words if it needs rare ones.

import { counted } from "../ui/wording.js";
import { Ladder } from "./ladder.jsx";

/**
 * @typedef {import("./ladder.jsx").Rung} Rung
 * @typedef {object} AnswerData
 * @property {Rung[]} ladder
 * @property {string} count
 * @property {boolean} needsRareWords
 * @property {Rung[] | null} commonLadder
 */

/** @param {{ answer: AnswerData }} props */
export function Answer({ answer }) {
  const { ladder, commonLadder, needsRareWords, count } = answer;
  const tallest = Math.max(ladder.length, commonLadder?.length ?? 0);
  const shape = {
    "--rungs": tallest,
    "--letters": Math.max(...ladder.map((rung) => rung.letters.length)),
    "--ladders": commonLadder ? 2 : 1,
  };
  return (
    <div class="ladders" style={shape}>
      <figure>
        <figcaption aria-live="polite">
          <h2>{counted(ladder.length - 1, "step")}</h2>
          <p class="hint">
            {count === "1" ? "The only shortest ladder" : `One of ${count} shortest ladders`}
            {needsRareWords && !commonLadder && ". Everyday words alone make none."}
          </p>
        </figcaption>
        <Ladder rungs={ladder} name="Ladder" />
      </figure>
      {commonLadder && (
        <figure>
          <figcaption>
            <h2>{counted(commonLadder.length - 1, "step")}</h2>
            <p class="hint">With everyday words only</p>
          </figcaption>
          <Ladder rungs={commonLadder} name="Everyday words" />
        </figure>
      )}
    </div>
  );
}
