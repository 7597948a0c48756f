// The Maze tab.

import "./maze.css";
import { useCallback } from "preact/hooks";
import catalogue from "../../build/catalogue.json";
import { TextField } from "../ui/fields.jsx";
import { useLinkedView } from "../ui/linked-view.js";
import { Share } from "../ui/share.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { MazeCanvas } from "./maze-canvas.jsx";
import { paintEnds, paintPath, paintWalls } from "./paint.js";
import { SizeField } from "./size-field.jsx";

/**
 * @typedef {import("../ui/linked-view.js").View & {
 *   code: string,
 *   description: string,
 *   drawing: import("./pen.js").Drawing,
 *   solution: Int32Array | null,
 * }} MazeView
 */

export function MazeTab() {
  /** @type {ReturnType<typeof useLinkedView<MazeView>>} */
  const tab = useLinkedView("maze", catalogue.maze.defaults);
  const { view, fields, linked } = tab;
  const solved = fields.solve === "1";
  const controls = (
    <>
      <SizeField />
      <button type="button" class="primary" onClick={() => linked.change({ seed: "", solve: "" })}>
        New maze
      </button>
      <div class="row">
        <button
          type="button"
          aria-pressed={solved}
          onClick={() => linked.change({ solve: solved ? "" : "1" })}
        >
          Solve
        </button>
        <Share link={view?.link} />
      </div>
      <MoreOptions>
        <TextField name="seed" label="Seed" hint="The same seed always makes the same maze." />
      </MoreOptions>
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={["size", "seed"]} controls={controls}>
      {view && <StillMaze view={view} />}
    </Workspace>
  );
}

/** @param {{ view: MazeView }} props */
function StillMaze({ view }) {
  const { drawing, solution } = view;
  const paint = useCallback(
    /** @param {import("./pen.js").Pen} pen */
    function* (pen) {
      yield* paintWalls(pen, drawing.standing);
      if (solution) yield* paintPath(pen, solution);
      paintEnds(pen);
    },
    [drawing, solution],
  );
  return (
    <>
      <MazeCanvas drawing={drawing} label={view.description} paint={paint} />
      <p class="caption">
        <span>
          Seed <b>{view.fields.seed}</b>
        </span>
        <span>
          Code <b>{view.code}</b>
        </span>
      </p>
    </>
  );
}
