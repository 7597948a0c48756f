// Short edges that meet at nodes, stroked so that their corners are curves. The nodes are corners
// for walls, and cells for corridors.

import { boxRound } from "./damage.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {[number, number]} Point
 */

const EDGES_A_SLICE = 20_000;
const NODES_A_PATH = 200; // One huge path is far slower than many small ones.

/**
 * How far from an edge it makes a difference: it decides which of the corners at its ends are round.
 * @param {Pen} pen
 */
export function edgeReach({ drawing: { style }, scale, wallWidth, spill }) {
  return (style.bend + style.corridor / 2) * scale + wallWidth + spill + 2;
}

export class Network {
  /** @type {Map<number, number[]>} each node that needs painting, and its neighbours */
  joined = new Map();

  /**
   * @param {Pen} pen
   * @param {Float32Array} places x and y of each node
   * @param {number[]} [forks] nodes that are never rounded
   */
  constructor(pen, places, forks = []) {
    this.pen = pen;
    this.places = places;
    this.forks = forks;
  }

  /**
   * @param {number} count
   * @param {(index: number) => [number, number] | false} edgeAt its two nodes, if it is drawn
   */
  *gather(count, edgeAt) {
    const { pen } = this;
    const reach = edgeReach(pen);
    for (let index = 0; index < count; index++) {
      if (index % EDGES_A_SLICE === 0) yield;
      const edge = edgeAt(index);
      if (!edge) continue;
      const ends = [pen.onCanvas(this.#place(edge[0])), pen.onCanvas(this.#place(edge[1]))];
      if (!pen.shows(boxRound(ends, reach))) continue;
      for (const [a, b] of [edge, [edge[1], edge[0]]]) {
        this.joined.get(a)?.push(b) ?? this.joined.set(a, [b]);
      }
    }
  }

  /** With the context's present line. A node with no edges is a dot. */
  *stroke() {
    const { context } = this.pen;
    let pending = 0;
    context.lineJoin = "round";
    context.beginPath();
    for (const [node, others] of this.joined) {
      if (!others.length) this.#line(this.#place(node), this.#place(node));
      for (const other of others) {
        if (node < other) this.#line(this.#leaving(node, other), this.#leaving(other, node));
      }
      if (this.#isRounded(node)) {
        const [from, to] = others.map((other) => this.pen.onCanvas(this.#leaving(node, other)));
        context.moveTo(...from);
        context.quadraticCurveTo(...this.pen.onCanvas(this.#place(node)), ...to);
      }
      if (++pending % NODES_A_PATH) continue;
      context.stroke();
      yield;
      context.beginPath();
    }
    context.stroke();
  }

  /** @type {(node: number) => Point} */
  #place = (node) => [this.places[2 * node], this.places[2 * node + 1]];

  /** @param {number} node */
  #isRounded(node) {
    return this.joined.get(node)?.length === 2 && !this.forks.includes(node);
  }

  /**
   * Where an edge begins, past the curve at its node.
   * @type {(node: number, other: number) => Point}
   */
  #leaving(node, other) {
    const [from, to] = [this.#place(node), this.#place(other)];
    if (!this.#isRounded(node)) return from;
    const share = Math.min(this.pen.drawing.style.bend / distance(from, to), 0.5);
    const point = between(from, to, share);
    const radius = this.#sharedRadius(from, to);
    return radius ? between(this.#middle, point, radius / distance(this.#middle, point)) : point;
  }

  /** @type {(from: Point, to: Point) => void} */
  #line(from, to) {
    const { context, scale } = this.pen;
    const radius = this.#sharedRadius(from, to);
    const [x, y] = this.pen.onCanvas(to);
    context.moveTo(...this.pen.onCanvas(from));
    // Browsers disagree about the ends of a line with no length.
    if (!radius) return context.lineTo(x + (distance(from, to) ? 0 : 0.01), y);
    const middle = this.#middle;
    const [start, end] = [from, to].map(([x, y]) => Math.atan2(y - middle[1], x - middle[0]));
    const turn = Math.atan2(Math.sin(end - start), Math.cos(end - start));
    context.arc(...this.pen.onCanvas(middle), radius * scale, start, start + turn, turn < 0);
  }

  /**
   * In a round maze, two points on one ring are joined along it. Otherwise this is 0.
   * @type {(a: Point, b: Point) => number}
   */
  #sharedRadius(a, b) {
    if (!this.pen.drawing.arcs.length) return 0;
    const radius = distance(this.#middle, a);
    return Math.abs(radius - distance(this.#middle, b)) < 0.001 ? radius : 0;
  }

  /** @returns {Point} */
  get #middle() {
    return [this.pen.drawing.width / 2, this.pen.drawing.height / 2];
  }
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];
