// Watching a maze being made or solved.

import { rich, tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import { BarChart, Code, VisitsChart } from "../timeline/panels.jsx";
import { LinkedTimeline } from "../timeline/timeline.jsx";
import { ButtonsField, SelectField, SwitchField } from "../ui/fields.jsx";
import { MazeOptions, TrickyField } from "../ui/maze-form/options.jsx";
import { SizeField } from "../ui/maze-form/size-field.jsx";
import { usePythonAnswer } from "../ui/python-answer.js";
import { RenewButton } from "../ui/renew-button.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { MazeScene } from "./maze-scene.jsx";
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
  const controls = (
    <>
      <div class="row">
        <button type="button" onClick={() => linked.change({ mode: "" })}>
          {tr("Done")}
        </button>
        <RenewButton onRenew={() => linked.renew({ drawn: "" })}>{tr("New maze")}</RenewButton>
        <ShareMaze view={view} />
      </div>
      {!view.fields.drawn && (
        <ButtonsField name="watch" label={tr("What to watch")} choices={SUBJECTS} />
      )}
      {solving ? (
        <SelectField name="solver" label={tr("Solver")} choices={solvers} />
      ) : (
        <p class="hint">
          {rich("<b>{algorithm}.</b> {about}", {
            algorithm: view.method[0],
            about: view.method[1],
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
      {!solving && algorithm?.usesChambers && !view.fields.reveal && (
        <UnionFindOptions
          view={view}
          onChange={linked.change}
          hasForest={Boolean(player.recording.extras.forest)}
        />
      )}
      <MoreOptions>
        <SizeField />
        <TrickyField />
        <MazeOptions />
      </MoreOptions>
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={["size", "seed"]} controls={controls} kind="watching">
      <MazeScene player={player} drawing={view.drawing} label={view.description} />
      <LinkedTimeline player={player} linked={linked} />
    </Workspace>
  );
}

/**
 * @param {object} props
 * @param {Py.MazeReply} props.view
 * @param {boolean} props.hasForest
 * @param {(changes: Record<string, string>) => void} props.onChange
 */
function UnionFindOptions({ view, hasForest, onChange }) {
  const { step: _step, rank, compress, ...fields } = view.fields;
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
        {hasForest ? (
          <SwitchField name="small-steps" label={tr("Small steps")} />
        ) : (
          <button type="button" onClick={() => onChange({ size: "5" })}>
            {tr("See the trees at 5×5")}
          </button>
        )}
      </div>
      {bars ? (
        <BarChart title={tr("Pointers followed for the whole maze")} bars={bars} />
      ) : (
        <p class="hint">{tr("Counting pointers for the chart…")}</p>
      )}
    </>
  );
}
