// A finished maze, and the few controls of a first visit.

import { useCallback } from "preact/hooks";
import { SwitchField } from "../ui/fields.jsx";
import { RenewButton } from "../ui/renew-button.jsx";
import { counted } from "../ui/wording.js";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { FileButtons } from "./files/files.jsx";
import { paintFloor } from "./masks/paint-floor.js";
import { MazeCanvas } from "./maze-canvas.jsx";
import { HeatKey, Measures } from "./measures.jsx";
import { MazeOptions } from "./options.jsx";
import { paintEnds, paintLoops, paintPath, paintUnreachable, paintWalls } from "./paint.js";
import { paintHeat } from "./paint-heat.js";
import { ShareMaze } from "./share-maze.jsx";
import { SizeField } from "./size-field.jsx";

/** @param {{ tab: import("./maze-tab.jsx").Tab, onWatch: () => void }} props */
export function LookMode({ tab, onWatch }) {
  const { view, fields, linked } = tab;
  const solved = fields.solve === "1";
  const controls = (
    <>
      <SizeField />
      <RenewButton kind="primary" onRenew={() => linked.renew({ solve: "", drawn: "" })}>
        New maze
      </RenewButton>
      <div class="row">
        <button type="button" onClick={onWatch}>
          Watch
        </button>
        <button type="button" onClick={() => linked.change({ mode: "play" })}>
          Play
        </button>
      </div>
      <div class="row">
        <button
          type="button"
          aria-pressed={solved}
          onClick={() => linked.change({ solve: solved ? "" : "1" })}
        >
          Solve
        </button>
        <ShareMaze view={view} />
      </div>
      <MoreOptions>
        <MazeOptions />
        <SwitchField name="heat" label="Colour by distance from Start" />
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

/** @param {{ view: import("./maze-tab.jsx").MazeView }} props */
function StillMaze({ view }) {
  const { drawing, solution, flaws } = view;
  const { distances } = /** @type {{ distances?: Int32Array }} */ (view);
  const hasMask = Boolean(view.fields.mask);
  const paint = useCallback(
    /** @param {import("./pen.js").Pen} pen */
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
        {view.fields.seed && (
          <span>
            Seed <b>{view.fields.seed}</b>
          </span>
        )}
        <span>
          Code <b>{view.code}</b>
        </span>
        <Measures view={view} />
        {distances && <HeatKey distances={distances} />}
        {flaws && (
          <>
            <span>
              <i class="sample loop" />
              {counted(flaws.loops.length, "loop")}
            </span>
            <span>
              <i class="sample unreachable" />
              {counted(flaws.unreachable.length, "unreachable cell")}
            </span>
          </>
        )}
      </p>
    </>
  );
}
