// Playing a ladder, one typed rung at a time.

import "./play.css";
import { useMemo } from "preact/hooks";
import { listed, plural, rich, tr } from "../../messages.js";
import { ChallengeTitle } from "../../progress/challenge.jsx";
import { useStore } from "../../store.js";
import { restores } from "../../ui/backup/work.js";
import { Workspace } from "../../ui/workspace.jsx";
import { Ladder, widest } from "../ladder.jsx";
import { Game } from "./game.js";
import { GameBoard, GameButtons } from "./game-parts.jsx";
import { NextWord } from "./next-word.jsx";

/** @param {{ tab: import("../ladder-tab.jsx").Tab, view: Py.LadderReply }} props */
export function PlayMode({ tab, view }) {
  const restored = useStore(restores);
  const game = useMemo(() => new Game(view, tab.linked.cameByLink), [view.link, restored]);
  const { board } = useStore(game.state);
  const steps = (board?.rungs.length ?? 1) - 1;
  const { from, to, resize, avoid } = view.fields;
  const controls = (
    <>
      <p>
        {resize
          ? rich(
              "Turn <b>{from}</b> into <b>{to}</b>. Change, add or drop one letter at a time, and make a real word each time.",
              { from, to },
            )
          : rich(
              "Turn <b>{from}</b> into <b>{to}</b>. Change one letter at a time, and make a real word each time.",
              { from, to },
            )}{" "}
        {avoid && tr("Do not use: {words}.", { words: listed(avoid.split(",")) })}
      </p>
      <p class="hint">
        {tr("A dot marks each letter that matches the goal. Par is the fewest steps possible.")}
      </p>
      <GameButtons tab={tab} game={game} />
    </>
  );
  const shape = {
    "--rungs": Math.max(steps, board?.par ?? 0) + 5,
    "--letters": Math.max(to.length, widest(board?.rungs ?? [])),
    "--ladders": 1,
  };
  const heading = plural("{count:,} step · Par {par}", "{count:,} steps · Par {par}", steps, {
    par: board?.par ?? 0,
  });
  return (
    <Workspace tab={tab} fieldsShown={[]} controls={controls}>
      <ChallengeTitle kind="ladder" challenge={view.challenge} />
      <GameBoard game={game} heading={heading} shape={shape}>
        <Ladder rungs={board?.rungs ?? []} name={tr("Ladder")} />
        {board?.goal && !board.result && (
          <>
            <NextWord key={view.link} game={game} />
            <Ladder rungs={[board.goal]} name={tr("Goal")} />
          </>
        )}
      </GameBoard>
    </Workspace>
  );
}
