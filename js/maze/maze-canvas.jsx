// A canvas that shows a drawing as large as it fits, crisp at any pixel ratio.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useCanvasSize } from "../ui/canvas-size.js";
import { beginWork } from "../ui/page-state.js";
import { Pen } from "./pen.js";

const MARGIN = { across: 12, down: 32 }; // Room for the arrows, in CSS pixels.
const SLICE_MILLISECONDS = 12;

/**
 * @param {object} props
 * @param {import("./pen.js").Drawing} props.drawing
 * @param {string} props.label what the picture shows, for those who cannot see it
 * @param {(pen: Pen) => Iterable<unknown>} [props.paint] may be slow: it is run in slices, and
 *   its picture is kept until the function changes
 * @param {(pen: Pen) => void} [props.overlay] painted on top at every render
 * @param {(cell: number) => void} [props.onPoint] told the cell under the pointer, or -1
 */
export function MazeCanvas({ drawing, label, paint, overlay, onPoint }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const layer = useMemo(() => document.createElement("canvas"), []);
  const size = useCanvasSize(canvas);
  const penFor = (/** @type {HTMLCanvasElement} */ target) =>
    new Pen(/** @type {any} */ (target.getContext("2d")), drawing, fit(drawing, target));

  const compose = useRef(() => {});
  compose.current = () => {
    if (!size || !canvas.current) return;
    const pen = penFor(canvas.current);
    pen.context.save(); // Or one frame's line styles would leak into the next.
    pen.context.fillStyle = pen.colour("paper");
    pen.context.fillRect(0, 0, size.width, size.height);
    if (paint) pen.context.drawImage(layer, 0, 0);
    overlay?.(pen);
    pen.context.restore();
  };

  useLayoutEffect(() => {
    const endWork = beginWork();
    if (!size || !canvas.current) return endWork;
    for (const target of [canvas.current, layer]) Object.assign(target, size);
    const slices = (paint?.(penFor(layer)) ?? [])[Symbol.iterator]();
    let timer = 0;
    const paintSome = () => {
      const deadline = performance.now() + SLICE_MILLISECONDS;
      let done = false;
      while (!done && performance.now() < deadline) done = Boolean(slices.next().done);
      compose.current();
      if (done) endWork();
      else timer = window.setTimeout(paintSome);
    };
    paintSome();
    return () => {
      clearTimeout(timer);
      endWork();
    };
  }, [drawing, paint, size]);

  useLayoutEffect(() => compose.current(), [overlay]);

  /** @param {PointerEvent & { currentTarget: HTMLCanvasElement }} event */
  const point = ({ currentTarget, offsetX, offsetY }) =>
    onPoint?.(penFor(currentTarget).cellAt(offsetX * devicePixelRatio, offsetY * devicePixelRatio));

  return (
    <div class="maze-frame" style={{ "--aspect": drawing.width / drawing.height }}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && onPoint?.(-1)}
      />
    </div>
  );
}

/**
 * @param {import("./pen.js").Drawing} drawing
 * @param {{ width: number, height: number }} size
 */
function fit(drawing, { width, height }) {
  const largest = Math.min(
    (width - 2 * MARGIN.across * devicePixelRatio) / drawing.width,
    (height - 2 * MARGIN.down * devicePixelRatio) / drawing.height,
  );
  // Whole pixels make every corridor equally wide.
  const scale = largest >= 2 ? Math.floor(largest) : Math.max(largest, 0.01);
  return {
    scale,
    left: Math.round((width - scale * drawing.width) / 2),
    top: Math.round((height - scale * drawing.height) / 2),
  };
}
