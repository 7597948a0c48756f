// A canvas that shows a drawing as large as it fits, crisp at any pixel ratio. Where the cells are
// small it zooms and pans.

import "./maze-canvas.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { useCanvasSize } from "../ui/canvas-size.js";
import { beginWork } from "../ui/page-state.js";
import { Backdrop } from "./backdrop.js";
import { Camera } from "./camera.js";
import { listenForGestures, ZOOM_STEP } from "./gestures.js";
import { Pen } from "./pen.js";
import { Retoucher } from "./retoucher.js";

/**
 * @param {object} props
 * @param {Py.Drawing} props.drawing
 * @param {string} props.label what the picture shows, for those who cannot see it
 * @param {(pen: Pen) => Iterable<unknown>} [props.paint] may be slow: it is run in slices, and
 *   its picture is kept until the function changes or the camera moves
 * @param {(pen: Pen) => void} [props.overlay] painted on top at every render
 * @param {import("./retoucher.js").Changes} [props.changes] where an overlay with no `paint` under
 *   it has changed. The rest is kept, until this function changes or the camera moves.
 * @param {(cell: number) => void} [props.onPoint] told the cell under the pointer, or -1
 * @param {(cell: number) => void} [props.onPick] told a cell that is clicked or tapped
 * @param {number} [props.follow] a cell to zoom in on and keep in view
 * @param {(point: [number, number]) => void} [props.onTrace] told each point of the drawing that
 *   is tapped, or dragged to from the followed cell
 * @param {() => void} [props.onPlay] told of a tap, or a drag from Start, unless it is zoomed in
 */
export function MazeCanvas(props) {
  const { drawing, label, paint, overlay, changes, follow } = props;
  const { onPoint, onPick, onTrace, onPlay } = props;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const size = useCanvasSize(canvas);
  const compose = useRef(() => {});
  const camera = useMemo(() => new Camera(drawing), [fingerprint(drawing)]);
  const backdrop = useMemo(() => new Backdrop(() => compose.current()), [camera]);
  const retoucher = useMemo(() => changes && new Retoucher(changes), [changes]);
  useMemo(() => size && camera.resize(size), [camera, size]);
  const [, setZoomed] = useState(false);
  const penFor = (/** @type {HTMLCanvasElement} */ target) =>
    new Pen(/** @type {any} */ (target.getContext("2d")), drawing, camera.placement);

  /** @param {Pen} pen */
  const paintAll = (pen) => {
    pen.context.save(); // Or one frame's line styles would leak into the next.
    pen.context.fillStyle = pen.colour("paper");
    pen.context.fillRect(0, 0, pen.size.width, pen.size.height);
    if (paint) backdrop.show(pen);
    overlay?.(pen);
    pen.context.restore();
  };
  compose.current = () => {
    if (!size || !canvas.current) return;
    if (retoucher) retoucher.show(penFor(canvas.current), paintAll);
    else paintAll(penFor(canvas.current));
  };

  const moved = () => {
    setZoomed(camera.zoom > 1);
    if (paint) backdrop.catchUp({ drawing, camera, paint });
    else compose.current();
  };

  const { centres } = drawing;
  /** @type {(cell: number) => [number, number]} */
  const centreOf = (cell) => [centres[2 * cell], centres[2 * cell + 1]];
  const followed = follow === undefined ? undefined : centreOf(follow);
  const start = centreOf(drawing.start.cell);
  /** @type {(x: number, y: number) => void} */
  const onTap = (x, y) => {
    const cell = onPick && canvas.current ? penFor(canvas.current).cellAt(x, y) : -1;
    if (cell >= 0) onPick?.(cell);
  };
  const [isTracing, onTracing] = useState(false);
  const target = useRef({ camera, moved, followed, onTrace, onTracing, onTap, start, onPlay });
  target.current = { camera, moved, followed, onTrace, onTracing, onTap, start, onPlay };
  useLayoutEffect(() => listenForGestures(/** @type {any} */ (canvas.current), target), []);

  useLayoutEffect(() => {
    if (onTrace) canvas.current?.focus({ preventScroll: true }); // The button that began the game has gone.
  }, []);

  useLayoutEffect(() => {
    if (size && followed) camera.zoomToPlay();
  }, [camera, Boolean(size)]);

  // A view that moved under a finger would put another cell there, and the dot would run on.
  useLayoutEffect(() => {
    if (size && followed && !isTracing) camera.follow(...followed);
  }, [camera, size, follow, isTracing]);

  useLayoutEffect(() => {
    if (!size || !canvas.current) return beginWork();
    Object.assign(canvas.current, size);
    retoucher?.forget();
    if (paint) backdrop.repaint({ drawing, camera, paint });
    return () => backdrop.stop();
  }, [drawing, paint, size]);

  useLayoutEffect(() => {
    if (size) moved();
  }, [drawing, paint, size, overlay, follow, isTracing]);

  /** @param {PointerEvent & { currentTarget: HTMLCanvasElement }} event */
  const point = ({ currentTarget, offsetX, offsetY }) =>
    onPoint?.(penFor(currentTarget).cellAt(offsetX * devicePixelRatio, offsetY * devicePixelRatio));

  /** @param {number} factor */
  const zoomBy = (factor) => {
    camera.zoomBy(factor);
    if (followed) camera.follow(...followed);
    moved();
  };

  const canZoom = Boolean(size) && camera.canZoom;
  return (
    <div
      class="maze-frame"
      style={{ "--aspect": drawing.width / drawing.height }}
      data-zoom={canZoom ? (camera.zoom > 1 ? "in" : "out") : undefined}
    >
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        tabIndex={canZoom || onTrace ? 0 : undefined}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && onPoint?.(-1)}
      />
      {canZoom && <ZoomButtons zoomBy={zoomBy} />}
    </div>
  );
}

/** @param {{ zoomBy: (factor: number) => void }} props */
function ZoomButtons({ zoomBy }) {
  return (
    <div class="zoom">
      <button
        type="button"
        aria-label={tr("Zoom in")}
        title={tr("Zoom in (+)")}
        onClick={() => zoomBy(ZOOM_STEP)}
      >
        +
      </button>
      <button
        type="button"
        aria-label={tr("Zoom out")}
        title={tr("Zoom out (-)")}
        onClick={() => zoomBy(1 / ZOOM_STEP)}
      >
        −
      </button>
      <button type="button" title={tr("Show the whole maze (0)")} onClick={() => zoomBy(0)}>
        {tr("Fit")}
      </button>
    </div>
  );
}

/**
 * Tells one maze from another, since each answer from Python brings a new drawing.
 * @param {Py.Drawing} drawing
 */
function fingerprint({ shape, width, height, start, end, standing, pictures }) {
  return [
    shape,
    width,
    height,
    start.cell,
    end.cell,
    pictures.length,
    standing.subarray(0, 256),
  ].join();
}
