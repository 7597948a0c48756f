// Watching a maze being made or solved.

import { rich, tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import { BarChart, Code, VisitsChart } from "../timeline/panels.jsx";
import { AskSwitch } from "../timeline/questions.jsx";
import { LinkedTimeline } from "../timeline/timeline.jsx";
import { ButtonsField, SelectField, SwitchField } from "../ui/fields.jsx";
import { MazeOptions, TrickyField } from "../ui/maze-form/options.jsx";
import { SizeField } from "../ui/maze-form/size-field.jsx";
import { usePythonAnswer } from "../ui/python-answer.js";
import { RenewButton } from "../ui/renew-button.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { MazeScene } from "./maze-scene.jsx";
import { ownMaze, rememberOwnMaze } from "./own-maze.js";
import { ShareMaze } from "./share-maze.jsx";

const SUBJECTS = [
  { value: "make", label: tr("Making it") },
  { value: "solve", label: tr("Solving it") },
];

/**
 * @param {object} props
 * @param {import("./maze-tab.jsx").Tab} props.tab
 * @param {Py.MazeReply} props.view
 * @param {import("../timeline/player.js").Player} props.player
 */
export function WatchMode({ tab, view, player }) {
  const { linked } = tab;
  const { solvers, algorithms } = catalogue.maze;
  const algorithm = algorithms.find(({ value }) => value === view.fields.algo);
  const solving = view.fields.watch === "solve";
  const hasSets = !solving && algorithm?.usesChambers && !view.fields.reveal;
  const { isUnnumbered, forest } = player.recording.extras;
  const own = ownMaze(tab);
  const isStandIn = !isUnnumbered && own && own.size !== view.fields.size;
  const { watch = "", solver = "" } = view.fields;
  const watchSmall = () => {
    if (!own) rememberOwnMaze(tab);
    linked.change({ small: "1" });
  };
  const done = () => (own ? linked.goTo(own.place, { mode: "" }) : linked.change({ mode: "" }));
  const controls = (
    <>
      <div class="row">
        <button type="button" onClick={done}>
          {tr("Done")}
        </button>
        <RenewButton onRenew={() => linked.renew({ drawn: "" })}>{tr("New maze")}</RenewButton>
        <ShareMaze view={view} />
      </div>
      {!view.fields.drawn && (
        <ButtonsField name="watch" label={tr("What to watch")} choices={SUBJECTS} />
      )}
      <div class="row">
        <AskSwitch player={player} />
        {isUnnumbered && !view.fields.drawn && (
          <button type="button" onClick={watchSmall}>
            {hasSets && view.fields.shape === "square"
              ? tr("See the trees at 5×5")
              : tr("Follow each step on a small maze")}
          </button>
        )}
        {isStandIn && (
          <button
            type="button"
            onClick={() => linked.goTo(own.place, { mode: "watch", watch, solver, look: "" })}
          >
            {tr("Watch my maze")}
          </button>
        )}
      </div>
      {isStandIn && <p class="hint">{tr("This is a small one. Done brings yours back.")}</p>}
      {solving ? (
        <SelectField name="solver" label={tr("Solver")} choices={solvers} />
      ) : (
        <p class="hint">
          {rich("<b>{algorithm}.</b> {about}", {
            algorithm: view.method[0],
            about: isUnnumbered ? "" : view.method[1], // It is under a large maze already.
          })}
        </p>
      )}
      <Code player={player} />
      <VisitsChart
        player={player}
        title={tr("Cells visited")}
        solvers={solvers}
        current={view.fields.solver}
      />
      {hasSets && <UnionFindOptions view={view} hasForest={Boolean(forest)} />}
      <MoreOptions>
        <SizeField />
        <TrickyField />
        <MazeOptions />
      </MoreOptions>
    </>
  );
  // Only what was typed is sure to be in sight.
  const fieldsShown = Object.keys(tab.drafts);
  return (
    <Workspace tab={tab} fieldsShown={fieldsShown} controls={controls} kind="watching">
      <MazeScene player={player} drawing={view.drawing} label={view.description} />
      <LinkedTimeline player={player} linked={linked} />
    </Workspace>
  );
}

/**
 * @param {object} props
 * @param {Py.MazeReply} props.view
 * @param {boolean} props.hasForest
 */
function UnionFindOptions({ view, hasForest }) {
  const { step: _step, ask: _ask, rank, compress, ...fields } = view.fields;
  const counts = usePythonAnswer("maze_watch.pointer_counts", { fields });
  const bars = counts?.map((bar) => ({
    label: [tr("Neither"), tr("Compression only"), tr("Rank only"), tr("Both")][
      2 * +bar.rank + +bar.compress
    ],
    value: bar.count,
    current: bar.rank === (rank !== "0") && bar.compress === (compress !== "0"),
  }));
  return (
    <>
      <div class="switches">
        <SwitchField name="rank" label={tr("Union by rank")} usually />
        <SwitchField name="compress" label={tr("Path compression")} usually />
        {hasForest && <SwitchField name="small-steps" label={tr("Small steps")} />}
      </div>
      {bars ? (
        <BarChart title={tr("Pointers followed for the whole maze")} bars={bars} />
      ) : (
        <p class="hint">{tr("Counting pointers for the chart…")}</p>
      )}
    </>
  );
}
