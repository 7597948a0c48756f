// A finished maze, and the few controls of a first visit.

import { useCallback } from "preact/hooks";
import { MazeCanvas } from "../draw/maze-canvas.jsx";
import { paintEnds, paintLoops, paintPath, paintUnreachable, paintWalls } from "../draw/paint.js";
import { paintFloor } from "../draw/paint-floor.js";
import { paintHeat } from "../draw/paint-heat.js";
import { plural, rich, tr } from "../messages.js";
import { SwitchField } from "../ui/fields.jsx";
import { MazeOptions } from "../ui/maze-form/options.jsx";
import { SizeField } from "../ui/maze-form/size-field.jsx";
import { RenewButton } from "../ui/renew-button.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { FileButtons } from "./files/files.jsx";
import { HeatKey, Measures } from "./measures.jsx";
import { ShareMaze } from "./share-maze.jsx";

/** @param {{ tab: import("./maze-tab.jsx").Tab, onWatch: () => void }} props */
export function LookMode({ tab, onWatch }) {
  const { view, fields, linked } = tab;
  const solved = fields.solve === "1";
  const controls = (
    <>
      <SizeField />
      <RenewButton kind="primary" onRenew={() => linked.renew({ solve: "", drawn: "" })}>
        {tr("New maze")}
      </RenewButton>
      <div class="row">
        <button type="button" onClick={onWatch}>
          {tr("Watch")}
        </button>
        <button type="button" onClick={() => linked.change({ mode: "play" })}>
          {tr("Play")}
        </button>
      </div>
      <div class="row">
        <button
          type="button"
          aria-pressed={solved}
          onClick={() => linked.change({ solve: solved ? "" : "1" })}
        >
          {tr("Solve")}
        </button>
        <ShareMaze view={view} />
      </div>
      <MoreOptions>
        <MazeOptions />
        <SwitchField name="heat" label={tr("Colour by distance from Start")} />
        <FileButtons view={view} onOpen={linked.replace} />
      </MoreOptions>
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={["size", "seed", "mask"]} controls={controls}>
      {view && <StillMaze view={view} />}
    </Workspace>
  );
}

/** @param {{ view: Py.MazeReply }} props */
function StillMaze({ view }) {
  const { drawing, solution, flaws, distances } = view;
  const hasMask = Boolean(view.fields.mask);
  const paint = useCallback(
    /** @param {import("../draw/pen.js").Pen} pen */
    function* (pen) {
      if (hasMask) yield* paintFloor(pen);
      if (distances) yield* paintHeat(pen, distances);
      if (flaws) yield* paintUnreachable(pen, flaws.unreachable);
      yield* paintWalls(pen, drawing.standing);
      if (flaws) yield* paintLoops(pen, flaws.loops);
      if (solution) yield* paintPath(pen, solution);
    },
    [drawing, solution, flaws, distances],
  );
  return (
    <>
      <MazeCanvas drawing={drawing} label={view.description} paint={paint} overlay={paintEnds} />
      <p class="caption">
        {view.fields.seed && <span>{rich("Seed <b>{seed}</b>", { seed: view.fields.seed })}</span>}
        <span>{rich("Code <b>{code}</b>", { code: view.code })}</span>
        <Measures view={view} />
        {distances && <HeatKey distances={distances} />}
        {flaws && (
          <>
            <span>
              <i class="sample loop" />
              {plural("{count:,} loop", "{count:,} loops", flaws.loops.length)}
            </span>
            <span>
              <i class="sample unreachable" />
              {plural(
                "{count:,} unreachable cell",
                "{count:,} unreachable cells",
                flaws.unreachable.length,
              )}
            </span>
          </>
        )}
      </p>
    </>
  );
}
