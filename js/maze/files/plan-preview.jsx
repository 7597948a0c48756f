// A file's maze as it was read. A click or the arrow keys move one of its ends.

import { useLayoutEffect, useRef } from "preact/hooks";
import { END_LETTERS } from "../../draw/paint-ends.js";
import { tr } from "../../messages.js";

/** @typedef {[row: number, column: number]} Place as the file counts */

/** @type {Record<string, Place>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {object} props
 * @param {Py.PlanPreview} props.plan
 * @param {{ start?: Place, end?: Place }} props.ends
 * @param {"start" | "end"} props.moving
 * @param {(place: Place) => void} props.onMove
 */
export function PlanPreview({ plan, ends, moving, onMove }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [rows, columns] = [plan.down, plan.across].map((side) => (plan.inCells ? side >> 1 : side));
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, plan);
  }, [plan]);
  /** @type {(row: number, column: number) => void} */
  const move = (row, column) => onMove([within(row, rows), within(column, columns)]);
  /** @param {MouseEvent & { currentTarget: HTMLElement }} event */
  const click = ({ currentTarget, clientX, clientY }) => {
    const { top, left, width, height } = currentTarget.getBoundingClientRect();
    move(((clientY - top) / height) * rows, ((clientX - left) / width) * columns);
  };
  const [row, column] = ends[moving] ?? [0, 0];
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    move(row + step[0], column + step[1]);
  };
  /** @type {(place: Place | undefined, end: string, letter: string) => import("preact").ComponentChild} */
  const marker = (place, end, letter) =>
    place && (
      <b
        class={`marker-${end}`}
        aria-hidden="true"
        style={{
          top: `${(100 * (place[0] + 0.5)) / rows}%`,
          left: `${(100 * (place[1] + 0.5)) / columns}%`,
        }}
      >
        {letter}
      </b>
    );
  return (
    <div
      class="plan-preview"
      role="application"
      aria-label={tr("The maze as it was read, {columns} across and {rows} down", {
        columns,
        rows,
      })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move an end
      tabIndex={0}
      style={{ "--aspect": columns / rows }}
      onClick={click}
      onKeyDown={press}
    >
      <canvas ref={canvas} />
      {marker(ends.start, "start", END_LETTERS.start)}
      {marker(ends.end, "end", END_LETTERS.end)}
      <span class="spoken" aria-live="polite">
        {ends[moving] &&
          (moving === "start"
            ? tr("Start at row {row}, column {column}", { row: row + 1, column: column + 1 })
            : tr("Finish at row {row}, column {column}", { row: row + 1, column: column + 1 }))}
      </span>
    </div>
  );
}

/** @type {(at: number, count: number) => number} */
const within = (at, count) => Math.max(0, Math.min(count - 1, Math.floor(at)));

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Py.PlanPreview} plan
 */
function paint(canvas, { across, down, isOpen, inCells }) {
  // Which square each pixel shows. A cell is wider than the line beside it.
  const cellWidth = inCells && Math.max(across, down) < 200 ? 7 : 1;
  const [xs, ys] = [across, down].map((side) =>
    Array.from({ length: side }, (_, at) => Array(at % 2 ? cellWidth : 1).fill(at)).flat(),
  );
  const image = new ImageData(xs.length, ys.length);
  ys.forEach((y, row) => {
    xs.forEach((x, column) => {
      image.data[4 * (row * xs.length + column) + 3] = isOpen[y * across + x] ? 0 : 230;
    });
  });
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
