// Turns the wheel, drags, pinches and keys on a canvas into moves of its camera.

import { clamp } from "./camera.js";

/**
 * @typedef {object} Target
 * @property {import("./camera.js").Camera} camera
 * @property {() => void} moved called after the camera has moved
 * @property {[number, number]} [followed] a point of the drawing, from which a drag traces
 * @property {(point: [number, number]) => void} [onTrace]
 * @property {(isTracing: boolean) => void} onTracing told when a drag of the dot begins and ends
 * @property {(x: number, y: number) => void} [onTap] told a point of the canvas
 * @property {[number, number]} start a point of the drawing
 * @property {() => void} [onPlay] told of a tap, or a drag from `start`, unless it is zoomed in
 */

export const ZOOM_STEP = 2;
// In CSS pixels.
const GRAB = 64;
const TAP = 6;
const KEY_PAN = 80;
/** @type {Record<string, [number, number]>} */
const PANS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ current: Target }} target
 * @returns {() => void} stops listening
 */
export function listenForGestures(canvas, target) {
  /** @type {Map<number, [number, number]>} */
  const pointers = new Map();
  let tracing = false;
  let travelled = 0;
  /** @type {[number, number] | null} Where a lone pointer took hold of Start. */
  let heldAt = null;

  /** @type {(event: MouseEvent) => [number, number]} */
  const place = ({ offsetX, offsetY }) => [offsetX * devicePixelRatio, offsetY * devicePixelRatio];
  /** @param {PointerEvent} event which may have left the canvas, where the dot must not go */
  function trace(event) {
    const { camera, onTrace } = target.current;
    const [x, y] = place(event);
    const [right, bottom] = [camera.size.width, camera.size.height];
    onTrace?.(camera.pointAt(clamp(x, 0, right), clamp(y, 0, bottom)));
  }

  /** @param {boolean} isTracing */
  function setTracing(isTracing) {
    tracing = isTracing;
    target.current.onTracing(isTracing);
  }

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [[x1, y1], [x2, y2] = [x1, y1]] = pointers.values();
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, spread: Math.hypot(x2 - x1, y2 - y1) || 1 };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    const { camera, followed, start, onPlay } = target.current;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, place(event));
    const [x, y] = camera.pointAt(...place(event));
    const piece = followed ?? (onPlay && camera.zoom === 1 ? start : null);
    const away = piece ? Math.hypot(x - piece[0], y - piece[1]) * camera.scale : Infinity;
    const alone = pointers.size === 1;
    setTracing(alone && (camera.zoom === 1 || away < GRAB * devicePixelRatio));
    travelled = alone ? 0 : Infinity;
    heldAt = alone && onPlay && away < GRAB * devicePixelRatio ? place(event) : null;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pointers.has(event.pointerId)) return;
    const { camera, moved } = target.current;
    const before = grip();
    pointers.set(event.pointerId, place(event));
    const after = grip();
    if (heldAt && Math.hypot(after.x - heldAt[0], after.y - heldAt[1]) > TAP * devicePixelRatio) {
      pointers.clear();
      return target.current.onPlay?.();
    }
    if (tracing) return trace(event);
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    camera.panBy(after.x - before.x, after.y - before.y);
    camera.zoomBy(after.spread / before.spread, after.x, after.y);
    moved();
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup" && travelled < TAP * devicePixelRatio) {
      const { camera, onTap, onPlay } = target.current;
      trace(event);
      onTap?.(...place(event));
      if (camera.zoom === 1) onPlay?.();
    }
    setTracing(false);
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    const { camera, moved } = target.current;
    if (!camera.canZoom) return;
    event.preventDefault();
    // Some wheels count lines. A pinch on a touchpad comes as a slow wheel with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const doublings = Math.max(-1, Math.min(-pixels / (event.ctrlKey ? 70 : 200), 1));
    camera.zoomBy(2 ** doublings, ...place(event));
    moved();
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const { camera, moved, onTrace } = target.current;
    if (!camera.canZoom || event.ctrlKey || event.metaKey || event.altKey) return;
    // In a game the plain arrows belong to the player.
    const pan = camera.zoom > 1 && (!onTrace || event.shiftKey) && PANS[event.key];
    const stride = KEY_PAN * devicePixelRatio;
    if (pan) camera.panBy(pan[0] * stride, pan[1] * stride);
    else if (event.key in ZOOMS) camera.zoomBy(ZOOMS[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
    moved();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", release, options);
  canvas.addEventListener("pointercancel", release, options);
  // A finger on Start must not scroll the page. This event comes just after pointerdown.
  canvas.addEventListener("touchstart", (event) => heldAt && event.preventDefault(), options);
  canvas.addEventListener("wheel", wheel, options);
  canvas.parentElement?.addEventListener("keydown", key, options);
  return () => listening.abort();
}
