// Finds the step that "over", "out" or a breakpoint leads to, forwards or backwards.

/** @typedef {1 | -1} Direction */

export class Stepper {
  /** @type {{ call: number, depth: number, line: number, isNew: boolean, isReturn: boolean }[]} */
  #steps;

  /** @param {Py.Moments} moments */
  constructor({ frames, steps }) {
    /** @type {number[]} A frame's caller is always before it in the table. */
    const depths = [];
    for (const { caller } of frames) depths.push(1 + (depths[caller] ?? 0));
    /** @type {Map<number, number>} */
    const lastLines = new Map();
    this.#steps = steps.map(({ frame, isReturn }) => {
      const { call = 0, line = 0 } = frames[frame] ?? {};
      // A comprehension takes many steps on one line, which count as one visit to it.
      const isNew = !isReturn && lastLines.get(call) !== line;
      lastLines.set(call, isReturn ? 0 : line);
      return { call, depth: depths[frame] ?? 0, line, isNew, isReturn };
    });
  }

  /**
   * The next line of this call, without going into any that it makes.
   * @param {number} from
   * @param {Direction} direction
   */
  over(from, direction) {
    const deepest = this.#steps[from].depth || Number.POSITIVE_INFINITY;
    return this.#find(from, direction, (step) => {
      const { depth, isNew, isReturn } = this.#steps[step];
      return depth <= deepest && (isNew || isReturn);
    });
  }

  /**
   * The nearest step outside this call.
   * @param {number} from
   * @param {Direction} direction
   */
  out(from, direction) {
    const here = this.#steps[from];
    return this.#find(from, direction, (step) => {
      const { call, depth } = this.#steps[step];
      return !here.depth || (depth <= here.depth && call !== here.call);
    });
  }

  /**
   * @param {number} from
   * @param {Direction} direction
   * @param {number[]} lines
   */
  toBreakpoint(from, direction, lines) {
    return this.#find(from, direction, (step) => this.isAtBreakpoint(step, lines));
  }

  /**
   * @param {number} step
   * @param {number[]} lines
   */
  isAtBreakpoint(step, lines) {
    return this.#steps[step].isNew && lines.includes(this.#steps[step].line);
  }

  /**
   * If no step fits, it gives the first or the last.
   * @param {number} from
   * @param {Direction} direction
   * @param {(step: number) => boolean} fits
   */
  #find(from, direction, fits) {
    const last = this.#steps.length - 1;
    let step = from + direction;
    while (step > 0 && step < last && !fits(step)) step += direction;
    return Math.max(0, Math.min(last, step));
  }
}
