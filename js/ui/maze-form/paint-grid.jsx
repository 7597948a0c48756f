// Cells to paint by pointer or by keyboard.

import { useRef, useState } from "preact/hooks";
import { tr } from "../../messages.js";

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {{ cells: import("./cells.js").Cells, onChange: (cells: import("./cells.js").Cells) => void }} props */
export function PaintGrid({ cells, onChange }) {
  const { columns, rows, bits } = cells;
  const [cursor, setCursor] = useState([0, 0]);
  const stroke = useRef(/** @type {{ bit: number, from: number[] } | null} */ (null));
  const within = (/** @type {number[]} */ [x, y]) => [
    Math.max(0, Math.min(columns - 1, Math.floor(x))),
    Math.max(0, Math.min(rows - 1, Math.floor(y))),
  ];
  const [x, y] = within(cursor);

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  const drag = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const to = within([
      ((event.clientX - box.left) / box.width) * columns,
      ((event.clientY - box.top) / box.height) * rows,
    ]);
    if (event.type === "pointerdown") {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { bit: 1 - bits[to[1] * columns + to[0]], from: to };
    }
    if (!stroke.current || !event.buttons) return;
    // A quick hand skips cells between two events.
    const { bit, from } = stroke.current;
    const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 0; step <= steps; step++) {
      const [across, down] = from.map((at, i) => Math.round(at + ((to[i] - at) * step) / steps));
      bits[down * columns + across] = bit;
    }
    stroke.current.from = to;
    setCursor(to);
    onChange({ ...cells });
  };

  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const move = MOVES[event.key];
    if (!move && event.key !== " ") return;
    event.preventDefault();
    if (move) return setCursor(within([x + move[0], y + move[1]]));
    bits[y * columns + x] ^= 1;
    onChange({ ...cells });
  };

  let painted = "";
  bits.forEach((bit, place) => {
    if (bit)
      painted += `M${(place % columns) + 0.05} ${Math.floor(place / columns) + 0.05}h.9v.9h-.9z`;
  });
  return (
    <div
      class="paint-grid"
      role="application"
      aria-label={tr("Cells to paint")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is painted by keyboard too
      tabIndex={0}
      style={{ "--aspect": columns / rows }}
      onPointerDown={drag}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
      onKeyDown={press}
    >
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <path d={painted} />
        <rect x={x} y={y} width={1} height={1} />
      </svg>
      <span class="spoken" aria-live="polite">
        {bits[y * columns + x]
          ? tr("Row {row}, column {column}: in", { row: y + 1, column: x + 1 })
          : tr("Row {row}, column {column}: out", { row: y + 1, column: x + 1 })}
      </span>
    </div>
  );
}
