// The end of the course: a maze from the student's own code, to play, share and print.

import { useLayoutEffect, useState } from "preact/hooks";
import { MazeCanvas } from "../../draw/maze-canvas.jsx";
import { paintEnds, paintWalls } from "../../draw/paint.js";
import { tr, trIn } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { useStore } from "../../store.js";
import { Share } from "../../ui/share.jsx";
import { TaskStatus, useTask } from "../../ui/task.jsx";
import { wary } from "../outcomes.js";
import { callSandbox } from "../sandbox.js";
import { ownAnswers, passedCode } from "./progress.js";

const SIZES = [
  { label: tr("Small"), rows: 8, cols: 10 },
  { label: trIn("size", "Medium"), rows: 15, cols: 20 },
  { label: tr("Large"), rows: 24, cols: 32 },
];
/** @type {{ maze: Py.OwnMaze, size: number, code: string } | undefined} It waits while she plays. */
let latest;

/** @param {import("../../draw/pen.js").Pen} pen */
const paintAllWalls = (pen) => paintWalls(pen, pen.drawing.standing);

/** @param {{ go: import("./path.jsx").Go }} props */
export function OwnMaze({ go }) {
  const code = useStore(passedCode).maze;
  const [made, setMade] = useState(latest?.code === code ? latest : undefined);
  const { state, run } = useTask();

  /** @param {number} size */
  const make = (size) =>
    run(tr("Running"), async (options) => {
      const { rows, cols } = SIZES[size];
      const asked = { code, own: ownAnswers(), rows, cols, seed: String(Math.random()) };
      const removed = await callSandbox("lab_sandbox.make_maze", asked, wary(options));
      const maze = await callPython("lab.own_maze", { rows, cols, removed }, options);
      latest = { maze, size, code };
      setMade(latest);
      return "";
    });
  useLayoutEffect(() => {
    if (code !== undefined && !made) make(1);
  }, [code]);

  /** @param {string | undefined} link */
  const open = (link) => link && location.assign(link);
  return (
    <>
      <section class="controls" aria-label={tr("Controls")}>
        <h2>{tr("Your maze")}</h2>
        {code === undefined ? (
          <>
            <p>
              {tr(
                "Pass “Build a maze” first. Then your own code makes mazes here, for you to play, share and print.",
              )}
            </p>
            <button type="button" class="primary" onClick={() => go({ exercise: "maze" })}>
              {tr("Go to “Build a maze”")}
            </button>
          </>
        ) : (
          <>
            <p>
              {tr(
                "We shuffled the walls, and the last build_maze of yours that passed chose which of them fall.",
              )}
            </p>
            <div class="row">
              <button
                type="button"
                class="primary"
                disabled={!made}
                onClick={() => open(made?.maze.playLink)}
              >
                {tr("Play")}
              </button>
              <Share link={made?.maze.playLink} />
              <button type="button" disabled={!made} onClick={() => open(made?.maze.printLink)}>
                {tr("Print")}
              </button>
            </div>
            <fieldset class="field">
              <legend>{tr("Make another")}</legend>
              <div class="row">
                {SIZES.map(({ label }, size) => (
                  <button
                    key={label}
                    type="button"
                    aria-pressed={size === made?.size}
                    onClick={() => make(size)}
                  >
                    {label}
                  </button>
                ))}
              </div>
            </fieldset>
            <TaskStatus state={state} />
          </>
        )}
      </section>
      <section class="stage" aria-label={tr("Picture")}>
        {made && (
          <MazeCanvas
            drawing={made.maze.drawing}
            label={tr("The maze that your code made")}
            paint={paintAllWalls}
            overlay={paintEnds}
          />
        )}
      </section>
    </>
  );
}
