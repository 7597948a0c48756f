// Draws the parts of a wall list on a canvas, in device pixels.

import { boxRound } from "./damage.js";
import { between, distance } from "./network.js";

/**
 * @typedef {{ scale: number, left: number, top: number }} Placement of a drawing on a canvas
 * @typedef {import("./damage.js").Box} Box
 */

const BULGE = 0.3; // The most that an arc strays from the line between its ends, in cells.

/** @type {(a: Placement, b: Placement) => boolean} */
export const isSamePlacement = (a, b) =>
  a.scale === b.scale && a.left === b.left && a.top === b.top;

export class Pen {
  /** @type {Map<string, string>} */
  #colours;
  /** @type {import("./damage.js").Damage | null} If there is any, all that misses it is skipped. */
  damage = null;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Py.Drawing} drawing
   * @param {Placement} placement
   */
  constructor(context, drawing, { scale, left, top }) {
    this.context = context;
    this.drawing = drawing;
    this.scale = scale;
    this.left = left;
    this.top = top;
    this.ratio = devicePixelRatio;
    this.isSquare = drawing.shape === "square";
    const { wall, bend, light, dark } = drawing.style;
    this.wallWidth = Math.max(
      1,
      Math.round(wall * Math.min(scale, (bend ? 120 : 50) * this.ratio)),
    );
    const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
    this.#colours = new Map(Object.entries(isDark ? dark : light));
    // A line of odd width is crisp only if it runs through the middle of pixels.
    this.nudge = (this.wallWidth % 2) / 2;
    /** How far ink may lie outside the box round its corners: square cells' edges are crisp. */
    this.spill = this.isSquare ? 0 : 1 + (drawing.arcs.length ? BULGE * scale : 0);
    this.size = { width: context.canvas.width, height: context.canvas.height };
  }

  /**
   * Whether anything in this box needs painting.
   * @param {Box} box
   */
  shows(box) {
    if (this.damage) return this.damage.touches(box);
    return box[2] > 0 && box[3] > 0 && box[0] < this.size.width && box[1] < this.size.height;
  }

  /**
   * @param {number} cell
   * @returns {Box}
   */
  cellBox(cell, margin = 0) {
    const { outlines, outlineStarts } = this.drawing;
    return this.#boxRound(
      outlines,
      outlineStarts[cell],
      outlineStarts[cell + 1],
      margin,
      this.nudge,
    );
  }

  /**
   * @param {Int32Array} ends wallEnds or rimEnds
   * @param {number} index
   * @param {number} margin
   * @returns {Box}
   */
  wallBox(ends, index, margin) {
    return this.#boxRound(ends, 2 * index, 2 * index + 2, margin, 0);
  }

  /** @type {(corners: Int32Array, from: number, to: number, margin: number, nudge: number) => Box} */
  #boxRound(corners, from, to, margin, nudge) {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let index = from; index < to; index++) {
      const x = this.x(corners[index]) - nudge;
      const y = this.y(corners[index]) - nudge;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
    const more = margin + this.spill;
    return [left - more, top - more, right + more, bottom + more];
  }

  /** @param {string} name of a colour in theme.css */
  colour(name) {
    const colour =
      this.#colours.get(name) ??
      getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    this.#colours.set(name, colour);
    return colour;
  }

  /** @param {number} corner */
  x(corner) {
    const x = this.left + this.drawing.corners[2 * corner] * this.scale;
    return this.isSquare ? Math.round(x) + this.nudge : x;
  }

  /** @param {number} corner */
  y(corner) {
    const y = this.top + this.drawing.corners[2 * corner + 1] * this.scale;
    return this.isSquare ? Math.round(y) + this.nudge : y;
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  centre(cell) {
    const { centres } = this.drawing;
    return this.onCanvas([centres[2 * cell], centres[2 * cell + 1]]);
  }

  /**
   * @param {[number, number]} point of the drawing
   * @returns {[number, number]}
   */
  onCanvas([x, y]) {
    return [this.left + x * this.scale + this.nudge, this.top + y * this.scale + this.nudge];
  }

  /** The cells that need painting. */
  *cellsInSight(margin = 0) {
    const { centres, outlineStarts } = this.drawing;
    const { scale, left, top, size } = this;
    const [right, bottom] = [size.width + 2 * scale, size.height + 2 * scale];
    for (let cell = 0; cell < outlineStarts.length - 1; cell++) {
      const x = left + centres[2 * cell] * scale;
      const y = top + centres[2 * cell + 1] * scale;
      if (x < -2 * scale || y < -2 * scale || x > right || y > bottom) continue;
      if (outlineStarts[cell] === outlineStarts[cell + 1]) continue; // A mask leaves it out.
      if (this.shows(this.cellBox(cell, margin))) yield cell;
    }
  }

  /**
   * Where a step from one cell to another goes out of sight under a bridge, if it does.
   * @param {number} from
   * @param {number} to
   * @returns {[number, number] | null}
   */
  tunnelMouth(from, to) {
    if (!this.drawing.tunnels.length) return null;
    const [a, b] = [this.centre(from), this.centre(to)];
    return distance(a, b) > 1.5 * this.scale ? between(a, b, 0.22) : null;
  }

  /**
   * @param {Int32Array} ends wallEnds or rimEnds
   * @param {number} index
   * @returns {[number, number]}
   */
  middle(ends, index) {
    const [a, b] = [ends[2 * index], ends[2 * index + 1]];
    const arc = this.#arc(a, b);
    if (!arc) return [(this.x(a) + this.x(b)) / 2, (this.y(a) + this.y(b)) / 2];
    const [x, y, radius, from, to] = arc;
    return [x + radius * Math.cos((from + to) / 2), y + radius * Math.sin((from + to) / 2)];
  }

  /**
   * The edge between two corners as the arguments of `context.arc`, or null if it is straight.
   * @param {number} a
   * @param {number} b
   * @returns {[number, number, number, number, number, boolean] | null}
   */
  #arc(a, b) {
    const { arcs, width, height } = this.drawing;
    if (!arcs.length || (arcs[a] !== b && arcs[b] !== a)) return null;
    const [x, y] = [this.left + (width / 2) * this.scale, this.top + (height / 2) * this.scale];
    const [ax, ay, bx, by] = [this.x(a) - x, this.y(a) - y, this.x(b) - x, this.y(b) - y];
    const radius = Math.hypot(ax, ay);
    const from = Math.atan2(ay, ax);
    const turn = Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
    return [x, y, radius, from, from + turn, turn < 0];
  }

  /**
   * Carries the current path along an edge.
   * @param {number} a the corner that it is at
   * @param {number} b
   */
  #edge(a, b) {
    const arc = this.#arc(a, b);
    if (arc) this.context.arc(...arc);
    else this.context.lineTo(this.x(b), this.y(b));
  }

  /**
   * Draws some of a list of walls.
   * @param {Int32Array} ends wallEnds or rimEnds
   * @param {(index: number) => unknown} isDrawn
   * @param {{ colour?: string, width?: number, from?: number, to?: number }} [options]
   */
  walls(ends, isDrawn, { colour = "wall", width = this.wallWidth, from = 0, to = Infinity } = {}) {
    const { context } = this;
    context.fillStyle = context.strokeStyle = this.colour(colour);
    context.lineWidth = width;
    context.lineCap = "round";
    context.beginPath();
    let pending = 0;
    for (let index = from; index < Math.min(to, ends.length / 2); index++) {
      if (!isDrawn(index) || !this.shows(this.wallBox(ends, index, width / 2))) continue;
      const a = ends[2 * index];
      const b = ends[2 * index + 1];
      const x = this.x(a);
      const y = this.y(a);
      if (this.isSquare) {
        const across = this.x(b) - x;
        const down = this.y(b) - y;
        context.fillRect(
          x + Math.min(across, 0) - width / 2,
          y + Math.min(down, 0) - width / 2,
          Math.abs(across) + width,
          Math.abs(down) + width,
        );
        continue;
      }
      context.moveTo(x, y);
      this.#edge(a, b);
      // One huge path is far slower than many small ones.
      if (++pending % 200 === 0) {
        context.stroke();
        context.beginPath();
      }
    }
    context.stroke();
  }

  /**
   * Fills a cell with the context's current fill style.
   * @param {number} cell
   */
  fill(cell) {
    const { context } = this;
    const { outlines, outlineStarts } = this.drawing;
    const first = outlineStarts[cell];
    const last = outlineStarts[cell + 1] - 1;
    if (last < first) return;
    if (this.isSquare) {
      const x = this.x(outlines[first]);
      const y = this.y(outlines[first]);
      const opposite = outlines[first + 2];
      context.fillRect(x - this.nudge, y - this.nudge, this.x(opposite) - x, this.y(opposite) - y);
      return;
    }
    context.beginPath();
    context.moveTo(this.x(outlines[last]), this.y(outlines[last]));
    for (let index = first; index <= last; index++) {
      this.#edge(outlines[index === first ? last : index - 1], outlines[index]);
    }
    context.fill();
  }

  /**
   * A disc, or a ring if it is given a line width.
   * @param {[number, number]} at
   * @param {number} radius
   * @param {string} colour
   */
  circle([x, y], radius, colour, lineWidth = 0) {
    if (!this.shows(boxRound([[x, y]], radius + lineWidth / 2 + 1))) return;
    const { context } = this;
    context.fillStyle = context.strokeStyle = this.colour(colour);
    context.lineWidth = lineWidth;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    if (lineWidth) context.stroke();
    else context.fill();
  }

  /**
   * The cell under a point of the canvas, or -1.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const { centres, outlineStarts } = this.drawing;
    const across = (x - this.left) / this.scale;
    const down = (y - this.top) / this.scale;
    let nearest = -1;
    let least = 0.9 ** 2;
    for (let cell = 0; cell < outlineStarts.length - 1; cell++) {
      const distance = (centres[2 * cell] - across) ** 2 + (centres[2 * cell + 1] - down) ** 2;
      if (distance < least && outlineStarts[cell] < outlineStarts[cell + 1]) {
        [nearest, least] = [cell, distance];
      }
    }
    return nearest;
  }

  /**
   * A line through some points.
   * @param {[number, number][]} points
   * @param {string} colour
   * @param {number} width
   * @param {CanvasLineCap} [cap]
   */
  line(points, colour, width, cap = "round") {
    if (!this.shows(boxRound(points, width / 2 + 1))) return;
    const { context } = this;
    context.strokeStyle = this.colour(colour);
    context.lineWidth = width;
    context.lineCap = cap;
    context.lineJoin = "round";
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    context.stroke();
  }

  /**
   * @param {string} words
   * @param {[number, number]} at
   * @param {number} size in device pixels
   * @param {string} colour
   * @param {CanvasTextAlign} align
   */
  text(words, [x, y], size, colour, align = "center") {
    if (!this.shows(boxRound([[x, y]], size * words.length))) return;
    const { context } = this;
    context.font = `600 ${size}px system-ui, sans-serif`;
    context.textAlign = align;
    context.textBaseline = "middle";
    context.fillStyle = this.colour(colour);
    context.fillText(words, x, y);
  }
}
