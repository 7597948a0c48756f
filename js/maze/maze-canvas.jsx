// A canvas that shows a drawing as large as it fits, crisp at any pixel ratio.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useCanvasSize } from "../ui/canvas-size.js";
import { beginWork } from "../ui/page-state.js";
import { Pen } from "./pen.js";

const MARGIN = { across: 12, down: 32 }; // Room for the arrows, in CSS pixels.
const SLICE_MILLISECONDS = 12;

/**
 * @param {object} props
 * @param {import("./pen.js").Drawing} props.drawing
 * @param {string} props.label what the picture shows, for those who cannot see it
 * @param {(pen: Pen) => Iterable<unknown>} props.paint may be slow, and is run in slices
 */
export function MazeCanvas({ drawing, label, paint }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const size = useCanvasSize(canvas);

  useLayoutEffect(() => {
    const endWork = beginWork();
    if (!size || !canvas.current) return endWork;
    Object.assign(canvas.current, { width: size.width, height: size.height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.current.getContext("2d"));
    const pen = new Pen(context, drawing, fit(drawing, size));
    context.fillStyle = pen.colour("paper");
    context.fillRect(0, 0, size.width, size.height);
    const slices = paint(pen)[Symbol.iterator]();
    let timer = 0;
    const paintSome = () => {
      const deadline = performance.now() + SLICE_MILLISECONDS;
      while (performance.now() < deadline) {
        if (slices.next().done) return endWork();
      }
      timer = window.setTimeout(paintSome);
    };
    paintSome();
    return () => {
      clearTimeout(timer);
      endWork();
    };
  }, [drawing, paint, size]);

  return (
    <div class="maze-frame" style={{ "--aspect": drawing.width / drawing.height }}>
      <canvas ref={canvas} role="img" aria-label={label} />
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
