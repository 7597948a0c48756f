// Playing a maze.

import "./play.css";
import "./on-a-phone.css";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MazeCanvas } from "../../draw/maze-canvas.jsx";
import { paintEnds, paintPath, paintWalls } from "../../draw/paint.js";
import { paintGround } from "../../draw/paint-floor.js";
import { paintPiece } from "../../draw/paint-pictures.js";
import { rich, tr } from "../../messages.js";
import { ChallengeTitle } from "../../progress/challenge.jsx";
import { loadWalk, saveWalk } from "../../progress/maze-games.js";
import { NotSaving } from "../../progress/not-saving.jsx";
import { callPython } from "../../python/client.js";
import { asProblem } from "../../python/failure.js";
import { useStore } from "../../store.js";
import { restores } from "../../ui/backup/work.js";
import { beginWork } from "../../ui/page-state.js";
import { Alert, Working } from "../../ui/status.jsx";
import { Workspace } from "../../ui/workspace.jsx";
import { keptRules, linksTo } from "../ready-maze.js";
import { Buttons } from "./buttons.jsx";
import { Game } from "./game.js";
import { Confetti, Score } from "./panels.jsx";
import { steerTowards, useSteeringKeys } from "./steering.js";

/**
 * @typedef {import("../../draw/pen.js").Pen} Pen
 * @typedef {Py.Rules} Rules
 * @typedef {object} Props
 * @property {import("../maze-tab.jsx").Tab} tab
 * @property {Py.MazeReply} view
 * @property {() => void} onWatch
 */

/** @param {Props} props for one maze: give each maze a `key` of its own */
export function PlayMode(props) {
  const { tab, view } = props;
  const { rules, progress, problem } = useRules(view);
  const restored = useStore(restores);
  if (rules) return <Playing key={restored} {...props} rules={rules} />;
  return (
    <Workspace tab={tab} fieldsShown={[]} controls={null}>
      <Alert problem={problem ?? null} onRetry={tab.linked.retry} />
      {!problem && (
        <Working progress={progress ?? null} onCancel={() => tab.linked.change({ mode: "" })} />
      )}
    </Workspace>
  );
}

/** @param {Props["view"]} view */
function useRules(view) {
  /** @type {{ rules?: Rules, progress?: import("../../python/client.js").Progress, problem?: import("../../python/failure.js").Problem }} */
  const atFirst = { rules: keptRules.recalled(view.link) };
  const [state, setState] = useState(atFirst);
  const settled = Boolean(state.rules || state.problem);
  useLayoutEffect(() => (settled ? undefined : beginWork()), [settled]);
  useLayoutEffect(() => {
    const abort = new AbortController();
    const { signal } = abort;
    callPython(
      "play.rules",
      { fields: view.fields },
      { signal, onProgress: (progress) => setState(({ rules }) => ({ rules, progress })) },
    ).then(
      (rules) => setState({ rules: keptRules.keep(rules, linksTo(view)) }),
      (error) => signal.aborted || setState({ problem: asProblem(error) }),
    );
    return () => abort.abort();
  }, [view]);
  return state;
}

/** @param {Props & { rules: Rules }} props */
function Playing({ tab, view, onWatch, rules }) {
  const { drawing } = view;
  const [game, setGame] = useState(() => new Game(rules, drawing.start.cell, loadWalk(view.code)));
  const restart = () => {
    saveWalk(view.code, null);
    setGame(new Game(rules, drawing.start.cell));
  };
  const changes = useStore(game.changes);
  const isKept = useMemo(() => !changes || saveWalk(view.code, game.saved), [game, changes]);
  useSteeringKeys(game);
  const paint = useCallback(
    /** @param {Pen} pen */
    function* (pen) {
      yield* paintGround(pen, Boolean(view.fields.mask));
      yield* paintWalls(pen, drawing.standing);
    },
    [drawing],
  );
  const controls = (
    <>
      <Buttons tab={tab} view={view} game={game} onWatch={onWatch} onRestart={restart} />
      {!isKept && <NotSaving />}
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={[]} controls={controls} kind="playing">
      <ChallengeTitle kind="maze" challenge={view.challenge} />
      <Score game={game} />
      <MazeCanvas
        drawing={drawing}
        label={view.description}
        paint={paint}
        overlay={(pen) => paintGame(pen, game)}
        follow={game.cell}
        onTrace={(point) => steerTowards(game, drawing.centres, point)}
      />
      {view.instruction && <p class="instruction">{view.instruction}</p>}
      <p class="caption">
        <span role="status">
          <b>{game.news}</b> {game.finished ? tr("You reached the finish!") : game.whereabouts}
        </span>
        <span>{rich("Code <b>{code}</b>", { code: view.code })}</span>
      </p>
      {game.finished && <Confetti />}
    </Workspace>
  );
}

/**
 * @param {Pen} pen
 * @param {Game} game
 */
function paintGame(pen, game) {
  const { scale, ratio } = pen;
  const radius = Math.max(5 * ratio, Math.min(0.3 * scale, 24 * ratio));
  Array.from(paintPath(pen, game.trail));
  paintEnds(pen, true);
  for (const cell of game.hinted) pen.circle(pen.centre(cell), radius / 2, "warm", radius / 4);
  if (pen.drawing.pictures.length) return paintPiece(pen, pen.drawing.pictures[0], game.cell);
  pen.circle(pen.centre(game.cell), radius + 1.5 * ratio, "paper");
  pen.circle(pen.centre(game.cell), radius, "route");
  pen.circle(pen.centre(game.cell), radius / 3, "paper");
}
