// The slow part of a picture. It is painted in slices, and until a new one is finished the last
// one stands in for it, moved and stretched.

import { beginWork } from "../ui/page-state.js";
import { isSamePlacement, Pen } from "./pen.js";

/**
 * @typedef {import("./pen.js").Placement} Placement
 * @typedef {object} Subject
 * @property {Py.Drawing} drawing
 * @property {import("./camera.js").Camera} camera
 * @property {(pen: Pen) => Iterable<unknown>} paint
 */

const SLICE_MILLISECONDS = 6;
// With no picture to stand in, it is worth a longer wait to finish a small maze in one go.
const FIRST_SLICE_MILLISECONDS = 30;
const SMALL_MAZE_WALLS = 5000;

export class Backdrop {
  #finished = document.createElement("canvas");
  #draft = document.createElement("canvas");
  /** @type {Placement | null} of the finished picture */
  #placement = null;
  /** @type {(() => void) | null} */
  #endWork = null;
  #timer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /**
   * Paints afresh, and again for as long as the camera has moved meanwhile.
   * @param {Subject} subject
   */
  repaint(subject) {
    this.stop();
    this.#endWork = beginWork();
    const { drawing, camera, paint } = subject;
    const { placement } = camera;
    const context = /** @type {CanvasRenderingContext2D} */ (
      Object.assign(this.#draft, camera.size).getContext("2d")
    );
    const slices = paint(new Pen(context, drawing, placement))[Symbol.iterator]();
    const paintSome = (milliseconds = SLICE_MILLISECONDS) => {
      const deadline = performance.now() + milliseconds;
      let done = false;
      while (!done && performance.now() < deadline) done = Boolean(slices.next().done);
      if (done) {
        [this.#finished, this.#draft] = [this.#draft, this.#finished];
        this.#placement = placement;
      }
      if (!done) this.#timer = window.setTimeout(paintSome);
      else if (this.#isAt(camera.placement)) this.stop();
      else this.#timer = window.setTimeout(() => this.repaint(subject));
      this.onChange();
    };
    const isFirstAndSmall = !this.#placement && drawing.standing.length <= SMALL_MAZE_WALLS;
    paintSome(isFirstAndSmall ? FIRST_SLICE_MILLISECONDS : SLICE_MILLISECONDS);
  }

  /**
   * Follows the camera. A painting under way is left to finish, or a long drag would show none.
   * @param {Subject} subject
   */
  catchUp(subject) {
    if (this.#endWork || this.#isAt(subject.camera.placement)) this.onChange();
    else this.repaint(subject);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#endWork?.();
    this.#endWork = null;
  }

  /** @param {Pen} pen */
  show({ context, scale, left, top }) {
    const old = this.#placement;
    if (!old) return context.drawImage(this.#draft, 0, 0);
    const stretch = scale / old.scale;
    const { width, height } = this.#finished;
    const [x, y] = [left - stretch * old.left, top - stretch * old.top];
    context.drawImage(this.#finished, x, y, stretch * width, stretch * height);
    // A browser puts off drawing until a canvas is used, and would do it all in one long task.
    if (this.#endWork) context.drawImage(this.#draft, 0, 0, 1, 1, 0, 0, 1, 1);
  }

  /** @param {Placement} placement */
  #isAt(placement) {
    return this.#placement !== null && isSamePlacement(this.#placement, placement);
  }
}
