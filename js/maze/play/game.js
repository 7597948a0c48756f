// One walk through a maze. Python's tables say which moves there are, and how good each is.

import { Store } from "../../ui/store.js";
import { counted } from "../../ui/wording.js";

/**
 * @typedef {object} Rules See mazeladder/maze/play.py.
 * @property {Int32Array} moves
 * @property {Uint8Array} directions
 * @property {Int32Array} moveStarts
 * @property {Int32Array} distances
 * @property {string[]} directionNames clockwise
 * @property {{ line: string, place: string, lineStarts: number[] }} places
 */

const HINT_STEPS = 5;

export class Game {
  /** Counts changes, for views to listen to. */
  changes = new Store(0);
  steps = 0;
  hints = 0;
  /** @type {number[]} the next few cells of a shortest way */
  hinted = [];
  /** What has just happened, if it was not a plain step. */
  news = "";
  #began = 0;
  #ended = 0;

  /**
   * @param {Rules} rules
   * @param {number} start
   */
  constructor(rules, start) {
    this.rules = rules;
    this.trail = [start];
    /** The fewest steps there can be, or -1 if there is no way. */
    this.best = rules.distances[start];
  }

  get cell() {
    return this.trail[this.trail.length - 1];
  }

  get finished() {
    return this.rules.distances[this.cell] === 0;
  }

  /** The clock runs from the first step. */
  get seconds() {
    return this.steps && Math.floor(((this.#ended || performance.now()) - this.#began) / 1000);
  }

  /** Such as "Row 2, column 3. Open: up, left." */
  get whereabouts() {
    const { line, place, lineStarts } = this.rules.places;
    const index = lineStarts.findLastIndex((first) => first <= this.cell);
    const open = this.exits().map(({ name }) => name);
    const position = `${line} ${index + 1}, ${place} ${this.cell - lineStarts[index] + 1}`;
    return `${position}. Open: ${open.join(", ") || "none"}.`;
  }

  exits(cell = this.cell) {
    const { moves, moveStarts, directions, directionNames } = this.rules;
    const first = moveStarts[cell];
    return Array.from(moves.subarray(first, moveStarts[cell + 1]), (to, index) => ({
      to,
      name: directionNames[directions[first + index]],
    }));
  }

  /**
   * Steps in a direction. If that is shut, "up" will do for "up-left", and so on.
   * @param {string} direction
   */
  go(direction) {
    const exits = this.exits();
    const exact = exits.filter(({ name }) => name === direction);
    const near = exact.length ? exact : exits.filter(({ name }) => name.includes(direction));
    if (near.length === 1) this.walk([near[0].to]);
    else if (near.length) this.#tell(`Which way: ${near.map(({ name }) => name).join(" or ")}?`);
    else this.#tell(`You cannot go ${direction}.`);
  }

  back() {
    if (this.trail.length > 1) this.walk([this.trail[this.trail.length - 2]]);
  }

  /** @param {number[]} cells each one move from the last */
  walk(cells) {
    if (this.finished || !cells.length) return;
    if (!this.steps) this.#began = performance.now();
    for (const cell of cells) {
      const earlier = this.trail.lastIndexOf(cell);
      if (earlier < 0) this.trail.push(cell);
      else this.trail.length = earlier + 1;
      this.hinted = cell === this.hinted[0] ? this.hinted.slice(1) : [];
      this.steps += 1;
      if (!this.finished) continue;
      this.#ended = performance.now();
      break;
    }
    this.#tell("");
  }

  hint() {
    const { distances } = this.rules;
    const onwards = (/** @type {number} */ cell) =>
      this.exits(cell).find(({ to }) => distances[to] < distances[cell]);
    const first = onwards(this.cell);
    if (!first) return;
    this.hints += 1;
    this.hinted = [first.to];
    for (
      let next = onwards(first.to);
      next && this.hinted.length < HINT_STEPS;
      next = onwards(next.to)
    ) {
      this.hinted.push(next.to);
    }
    this.#tell(`Go ${first.name}. The finish is ${counted(distances[this.cell], "step")} away.`);
  }

  /** @param {string} news */
  #tell(news) {
    this.news = news;
    this.changes.set(this.changes.value + 1);
  }
}
