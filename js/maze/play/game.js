// One walk through a maze. Python's tables say which moves there are, and how good each is.

import { listed, plural, tr } from "../../messages.js";
import { Store } from "../../store.js";

/** @typedef {import("../../progress/maze-games.js").Walk} Walk */

const HINT_STEPS = 5;
const EIGHTHS = 8; // A direction is a number of eighths of a turn, clockwise from the right.

export class Game {
  /** Counts changes, for views to listen to. */
  changes = new Store(0);
  steps = 0;
  hints = 0;
  /** @type {number[]} the next few cells of a shortest way */
  hinted = [];
  /** What has just happened, if it was not a plain step. */
  news = "";
  #timeBefore = 0;
  #began = 0;
  #ended = 0;

  /**
   * @param {Py.Rules} rules
   * @param {number} start
   * @param {Partial<Walk>} saved taken up if it can be walked in this maze
   */
  constructor(rules, start, { trail, steps, hints, milliseconds } = {}) {
    this.rules = rules;
    this.trail = [start];
    /** @type {(cell: number, at: number, all: number[]) => boolean} */
    const follows = (cell, at, all) =>
      at ? this.exits(all[at - 1]).some(({ to }) => to === cell) : cell === start;
    if (Array.isArray(trail) && trail.length && trail.every(follows)) {
      this.trail = trail;
      [this.steps, this.hints] = [Number(steps) || 0, Number(hints) || 0];
      this.#timeBefore = Number(milliseconds) || 0;
    }
    /** The fewest steps there can be, or -1 if there is no way. */
    this.best = rules.distances[start];
  }

  get cell() {
    return this.trail[this.trail.length - 1];
  }

  get finished() {
    return this.rules.distances[this.cell] === 0;
  }

  /** The clock runs from the first step, and stands still while the game is put away. */
  get #milliseconds() {
    return this.#timeBefore + (this.#began && (this.#ended || performance.now()) - this.#began);
  }

  get seconds() {
    return Math.floor(this.#milliseconds / 1000);
  }

  /** @returns {Walk | null} null if there is nothing to come back to */
  get saved() {
    const { trail, steps, hints } = this;
    if (this.finished || !(steps || hints)) return null;
    return { trail, steps, hints, milliseconds: Math.round(this.#milliseconds) };
  }

  /** Such as "Row 2, column 3. Open: up, left." */
  get whereabouts() {
    const { hasRings, lineStarts, directionNames } = this.rules;
    const index = lineStarts.findLastIndex((first) => first <= this.cell);
    const [line, place] = [index + 1, this.cell - lineStarts[index] + 1];
    const position = hasRings
      ? tr("Ring {line}, cell {place}.", { line, place })
      : tr("Row {line}, column {place}.", { line, place });
    const directions = listed(this.exits().map(({ direction }) => directionNames[direction]));
    return [
      position,
      directions ? tr("Open: {directions}.", { directions }) : tr("Open: none."),
    ].join(" ");
  }

  exits(cell = this.cell) {
    const { moves, moveStarts, directions } = this.rules;
    const first = moveStarts[cell];
    return Array.from(moves.subarray(first, moveStarts[cell + 1]), (to, index) => ({
      to,
      direction: directions[first + index],
    }));
  }

  /**
   * Steps in a direction. If that is shut, up will do for up-left, and so on.
   * @param {number} wanted
   */
  go(wanted) {
    const exits = this.exits();
    const slants = wanted % 2 ? [] : [wanted + 1, (wanted + EIGHTHS - 1) % EIGHTHS];
    const exact = exits.filter(({ direction }) => direction === wanted);
    const near = exact.length ? exact : exits.filter(({ direction }) => slants.includes(direction));
    const { directionNames } = this.rules;
    const [one, other] = near.map(({ direction }) => directionNames[direction]);
    if (near.length === 1) this.walk([near[0].to]);
    else if (near.length) this.#tell(tr("Which way: {one} or {other}?", { one, other }));
    else this.#tell(tr("You cannot go {direction}.", { direction: directionNames[wanted] }));
  }

  back() {
    if (this.trail.length > 1) this.walk([this.trail[this.trail.length - 2]]);
  }

  /** @param {number[]} cells each one move from the last */
  walk(cells) {
    if (this.finished || !cells.length) return;
    this.#began ||= performance.now();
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
    this.#tell(
      plural(
        "Go {direction}. The finish is {count:,} step away.",
        "Go {direction}. The finish is {count:,} steps away.",
        distances[this.cell],
        { direction: this.rules.directionNames[first.direction] },
      ),
    );
  }

  /** @param {string} news */
  #tell(news) {
    this.news = news;
    this.changes.set(this.changes.value + 1);
  }
}
