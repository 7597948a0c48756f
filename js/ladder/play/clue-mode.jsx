// A clue ladder: played one clue at a time, or with its answer shown.

import "./play.css";
import { useMemo } from "preact/hooks";
import { plural, tr } from "../../messages.js";
import { ChallengeTitle } from "../../progress/challenge.jsx";
import { useStore } from "../../store.js";
import { restores } from "../../ui/backup/work.js";
import { Workspace } from "../../ui/workspace.jsx";
import { Ladder, widest } from "../ladder.jsx";
import { Game } from "./game.js";
import { GameBoard, GameButtons } from "./game-parts.jsx";
import { NextWord } from "./next-word.jsx";
import { PuzzleButton } from "./puzzle-button.jsx";

/** @typedef {{ tab: import("../ladder-tab.jsx").Tab, view: Py.LadderReply, clued: Py.Clued }} Props */

/** @param {Props} props */
export function ClueMode(props) {
  return props.clued.answer ? (
    <Solved {...props} rungs={props.clued.answer} />
  ) : (
    <Play {...props} />
  );
}

/** @param {Props} props */
function Play({ tab, view, clued }) {
  const restored = useStore(restores);
  const game = useMemo(() => new Game(view, tab.linked.cameByLink), [view.link, restored]);
  const { board } = useStore(game.state);
  const { rungs = [], par = 0, next } = board ?? {};
  const controls = (
    <>
      <p>{tr("Use each clue to turn the last word into a new word.")}</p>
      <GameButtons tab={tab} game={game} />
    </>
  );
  const shape = {
    "--rungs": next ? Math.max(rungs.length + 6, 9) : par + 3,
    "--letters": Math.max(widest(rungs), next?.letters ?? 0),
    "--ladders": 1,
  };
  return (
    <Workspace tab={tab} fieldsShown={[]} controls={controls}>
      <ChallengeTitle kind="ladder" challenge={view.challenge} />
      <GameBoard game={game} heading={clued.title || tr("Clue ladder")} shape={shape}>
        <Ladder rungs={rungs} name={tr("Ladder")} />
        {next && (
          <>
            <Clue next={next} place={tr("Clue {number} of {par}", { number: rungs.length, par })} />
            <NextWord key={view.link} game={game} describedBy="clue" />
          </>
        )}
      </GameBoard>
    </Workspace>
  );
}

/** @param {{ next: Py.NextRung, place: string }} props */
function Clue({ next: { instruction, clue, letters, picture, pictureSide }, place }) {
  return (
    <div id="clue" class="clue" aria-live="polite">
      {picture.length > 0 && (
        <svg viewBox={`0 0 ${pictureSide} ${pictureSide}`} aria-hidden="true">
          {picture.map(({ path, isEvenOdd }) => (
            <path key={path} d={path} fill-rule={isEvenOdd ? "evenodd" : "nonzero"} />
          ))}
        </svg>
      )}
      <div>
        <p class="hint">
          {plural("{place} · {count} letter", "{place} · {count} letters", letters, { place })}
        </p>
        <p>
          <b>{instruction}</b>
        </p>
        <p dir="auto">{clue}</p>
      </div>
    </div>
  );
}

/** @param {Props & { rungs: Py.Rung[] }} props */
function Solved({ tab, clued, rungs }) {
  const controls = (
    <>
      <button type="button" class="primary" onClick={() => tab.linked.change({ mode: "play" })}>
        {tr("Play")}
      </button>
      <PuzzleButton tab={tab} />
      <button type="button" onClick={() => tab.linked.replace({})}>
        {tr("Find ladders")}
      </button>
    </>
  );
  const shape = { "--rungs": rungs.length, "--letters": widest(rungs), "--ladders": 1 };
  return (
    <Workspace tab={tab} fieldsShown={[]} controls={controls}>
      <div class="ladders" style={shape}>
        <figure>
          <figcaption>
            <h2>{clued.title || tr("Clue ladder")}</h2>
          </figcaption>
          <Ladder rungs={rungs} name={tr("Ladder")} />
        </figure>
      </div>
    </Workspace>
  );
}
