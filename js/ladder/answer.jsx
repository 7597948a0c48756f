// The shortest ladder, and beside it one of everyday words if it needs rare ones.

import { plural, tr } from "../messages.js";
import { Ladder, widest } from "./ladder.jsx";

/** @param {{ answer: Py.ShortestLadder }} props */
export function Answer({ answer }) {
  const { ladder, commonLadder, summary } = answer;
  const tallest = Math.max(ladder.length, commonLadder?.length ?? 0);
  const shape = {
    "--rungs": tallest,
    "--letters": widest(ladder),
    "--ladders": commonLadder ? 2 : 1,
  };
  return (
    <div class="ladders" style={shape}>
      <figure>
        <figcaption aria-live="polite">
          <h2>{plural("{count:,} step", "{count:,} steps", ladder.length - 1)}</h2>
          <p class="hint">{summary}</p>
        </figcaption>
        <Ladder rungs={ladder} name={tr("Ladder")} />
      </figure>
      {commonLadder && (
        <figure>
          <figcaption>
            <h2>{plural("{count:,} step", "{count:,} steps", commonLadder.length - 1)}</h2>
            <p class="hint">{tr("With everyday words only")}</p>
          </figcaption>
          <Ladder rungs={commonLadder} name={tr("Everyday words")} />
        </figure>
      )}
    </div>
  );
}
