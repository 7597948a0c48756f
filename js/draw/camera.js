// Which part of a drawing a canvas shows. Lengths on the canvas are in device pixels.

import { hasSideDoor } from "./paint-ends.js";

// In CSS pixels.
const MARGIN = { across: 12, besideDoor: 56, down: 32 }; // Room for the arrows and their words.
const CELL = { tooSmall: 14, comfortable: 32, largest: 64 };

const FOLLOWING_EDGE = 0.25; // The share of the canvas that lies ahead of a followed cell.

export class Camera {
  zoom = 1;
  size = { width: 1, height: 1 };
  #wholeScale = 1;

  /** @param {Py.Drawing} drawing */
  constructor(drawing) {
    this.extent = { width: drawing.width, height: drawing.height };
    this.across = hasSideDoor(drawing) ? MARGIN.besideDoor : MARGIN.across;
    /** @type {(axis: "x" | "y", length: number) => number} */
    const overhang = (axis, length) =>
      Math.max(
        0,
        ...drawing.pictures.map((p) => Math.abs(p[axis] - length / 2) + p.side / 2 - length / 2),
      );
    /** How far a theme's pictures stick out, in cells. */
    this.overhang = { x: overhang("x", drawing.width), y: overhang("y", drawing.height) };
    // The point of the drawing that is in the middle of the canvas.
    this.x = drawing.width / 2;
    this.y = drawing.height / 2;
  }

  /** @param {{ width: number, height: number }} size of the canvas */
  resize(size) {
    this.size = size;
    const largest = Math.min(
      (size.width - 2 * this.across * devicePixelRatio) / this.extent.width,
      (size.height - 2 * MARGIN.down * devicePixelRatio) / this.extent.height,
      (size.width - MARGIN.across * devicePixelRatio) / (this.extent.width + 2 * this.overhang.x),
      (size.height - MARGIN.across * devicePixelRatio) / (this.extent.height + 2 * this.overhang.y),
    );
    this.#wholeScale = Math.max(largest, 0.01);
    this.zoomBy(1);
  }

  get canZoom() {
    return this.#wholeScale < CELL.tooSmall * devicePixelRatio;
  }

  get scale() {
    const exact = this.#wholeScale * this.zoom;
    // Whole pixels make every corridor equally wide.
    return exact >= 2 ? Math.floor(exact) : exact;
  }

  /** @returns {import("./pen.js").Placement} */
  get placement() {
    const { scale, size } = this;
    return {
      scale,
      left: Math.round(size.width / 2 - scale * this.x),
      top: Math.round(size.height / 2 - scale * this.y),
    };
  }

  /**
   * The point of the drawing under a point of the canvas.
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  pointAt(x, y) {
    const { scale, size } = this;
    return [this.x + (x - size.width / 2) / scale, this.y + (y - size.height / 2) / scale];
  }

  /**
   * Zooms, keeping one point of the canvas still.
   * @param {number} factor
   */
  zoomBy(factor, x = this.size.width / 2, y = this.size.height / 2) {
    const before = this.pointAt(x, y);
    const most = this.canZoom ? (CELL.largest * devicePixelRatio) / this.#wholeScale : 1;
    this.zoom = clamp(this.zoom * factor, 1, most);
    const after = this.pointAt(x, y);
    this.panBy((after[0] - before[0]) * this.scale, (after[1] - before[1]) * this.scale);
  }

  zoomToPlay() {
    this.zoomBy((CELL.comfortable * devicePixelRatio) / this.#wholeScale / this.zoom);
  }

  /**
   * Slides the drawing, but never off the canvas.
   * @param {number} right
   * @param {number} down
   */
  panBy(right, down) {
    const { scale, size, extent } = this;
    /** @type {(middle: number, length: number, pixels: number, beyond: number) => number} */
    const within = (middle, length, pixels, beyond) => {
      const half = Math.max(0, pixels / 2 - MARGIN.besideDoor * devicePixelRatio) / scale - beyond;
      const fits = this.zoom === 1 || 2 * half >= length;
      return fits ? length / 2 : clamp(middle, half, length - half);
    };
    this.x = within(this.x - right / scale, extent.width, size.width, this.overhang.x);
    this.y = within(this.y - down / scale, extent.height, size.height, this.overhang.y);
  }

  /**
   * Slides no more than it must to show a point of the drawing and what lies round it.
   * @param {number} x
   * @param {number} y
   */
  follow(x, y) {
    const reach = (0.5 - FOLLOWING_EDGE) / this.scale;
    const [across, down] = [reach * this.size.width, reach * this.size.height];
    this.x = clamp(this.x, x - across, x + across);
    this.y = clamp(this.y, y - down, y + down);
    this.panBy(0, 0);
  }
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
