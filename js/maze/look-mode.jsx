// A finished maze, and the few controls of a first visit.

import "./front.css";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { MazeCanvas } from "../draw/maze-canvas.jsx";
import { paintEnds, paintLoops, paintPath, paintUnreachable, paintWalls } from "../draw/paint.js";
import { paintGround } from "../draw/paint-floor.js";
import { paintHeat } from "../draw/paint-heat.js";
import { plural, rich, tr } from "../messages.js";
import { SwitchField } from "../ui/fields.jsx";
import { LookOptions } from "../ui/maze-form/look-options.jsx";
import { MazeOptions, TrickyField } from "../ui/maze-form/options.jsx";
import { SizeField } from "../ui/maze-form/size-field.jsx";
import { RenewButton } from "../ui/renew-button.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { Doors } from "./doors.jsx";
import { FileButtons } from "./files/files.jsx";
import { Gallery } from "./gallery.jsx";
import { HeatKey, Measures } from "./measures.jsx";
import { PlaceEnds, PlacingPrompt } from "./place-ends.jsx";
import { ShareMaze } from "./share-maze.jsx";

/** @param {{ tab: import("./maze-tab.jsx").Tab, onWatch: () => void }} props */
export function LookMode({ tab, onWatch }) {
  const { view, fields, linked } = tab;
  const solved = fields.solve === "1";
  const [placing, setPlacing] = useState(/** @type {import("./place-ends.jsx").Placing} */ (""));
  /** @param {number} cell */
  const place = (cell) => {
    const other = placing === "start" ? "end" : "start";
    const { drawing } = /** @type {Py.MazeReply} */ (view);
    // The other end stays where it is, unless it has to make way.
    const kept = drawing[other].cell === cell ? drawing[placing || other] : drawing[other];
    linked.change({ [placing]: String(cell), [other]: String(kept.cell) });
    setPlacing("");
  };
  const play = () => linked.change({ mode: "play" });
  const controls = (
    <>
      <div class="actions">
        <button type="button" class="primary" onClick={play}>
          {tr("Play")}
        </button>
        <RenewButton onRenew={() => linked.renew({ solve: "", drawn: "" })}>
          {tr("New maze")}
        </RenewButton>
        <button
          type="button"
          aria-pressed={solved}
          onClick={() => linked.change({ solve: solved ? "" : "1" })}
        >
          {tr("Solve")}
        </button>
        <button type="button" onClick={onWatch}>
          {tr("Watch")}
        </button>
        <ShareMaze view={view} />
        <PrintIt tab={tab} />
      </div>
      <Gallery tab={tab} />
      <Doors />
      <div class="settings">
        <SizeField />
        <LookOptions />
        <MoreOptions>
          <TrickyField />
          <MazeOptions>
            <PlaceEnds placing={placing} onPlacing={setPlacing} isTricky={Boolean(fields.tricky)} />
          </MazeOptions>
          <SwitchField name="heat" label={tr("Colour by distance from Start")} />
          <FileButtons view={view} onOpen={linked.replace} />
        </MoreOptions>
      </div>
    </>
  );
  return (
    <Workspace
      tab={tab}
      fieldsShown={["size", "seed", "mask", "reveal", "start", "end"]}
      controls={controls}
      kind="front"
    >
      <PlacingPrompt placing={placing} />
      {view && (
        <StillMaze
          view={view}
          onPick={placing ? place : undefined}
          // Someone who points at the answer does not want it taken away.
          onPlay={placing || solved ? undefined : play}
        />
      )}
    </Workspace>
  );
}

/** @param {{ tab: import("./maze-tab.jsx").Tab }} props */
function PrintIt({ tab: { view, request } }) {
  const [isWanted, setWanted] = useState(false);
  // A change that is still on its way belongs on the sheet too.
  useLayoutEffect(() => {
    if (!isWanted || (request && !request.isOnScreen)) return;
    setWanted(false);
    if (view?.printLink) location.assign(view.printLink);
  }, [isWanted, request]);
  return (
    <button type="button" disabled={!view?.printLink} onClick={() => setWanted(true)}>
      {tr("Print it")}
    </button>
  );
}

/** @param {{ view: Py.MazeReply, onPick?: (cell: number) => void, onPlay?: () => void }} props */
function StillMaze({ view, onPick, onPlay }) {
  const { drawing, solution, flaws, distances } = view;
  const paint = useCallback(
    /** @param {import("../draw/pen.js").Pen} pen */
    function* (pen) {
      yield* paintGround(pen, Boolean(view.fields.mask));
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
      <MazeCanvas
        drawing={drawing}
        label={view.description}
        paint={paint}
        overlay={paintEnds}
        onPick={onPick}
        onPlay={onPlay}
      />
      {view.instruction && <p class="instruction">{view.instruction}</p>}
      {view.warning && (
        <p class="warning" role="status">
          {view.warning}
        </p>
      )}
      <p class="caption">
        {view.fields.seed && <span>{rich("Seed <b>{seed}</b>", { seed: view.fields.seed })}</span>}
        <span>{rich("Code <b>{code}</b>", { code: view.code })}</span>
        <span class="measures">
          <Measures view={view} />
        </span>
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
