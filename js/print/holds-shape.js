// Whether a word's outline has a certain shape somewhere in it.

const TOLERANCE = 8; // in thousandths of the text's size

/**
 * A shape is known by its two largest loops, such as the outside and the inside of a box.
 * @param {number[][]} loops each its corners' x and y in turn
 * @param {number[][]} shape
 */
export function holdsShape(loops, shape) {
  if (!shape.length) return !loops.length;
  const [found, wanted] = [loops, shape].map((each) => each.map(measures));
  const largest = wanted.sort((a, b) => b[0] - a[0]).slice(0, 2);
  return largest.every((loop) =>
    found.some((other) => loop.every((length, at) => Math.abs(length - other[at]) <= TOLERANCE)),
  );
}

/**
 * The side of a square of its area, its width and its height.
 * @param {number[]} loop
 */
function measures(loop) {
  const [xs, ys] = [0, 1].map((axis) => loop.filter((_, at) => at % 2 === axis));
  const next = (/** @type {number} */ at) => (at + 1) % xs.length;
  const area = xs.reduce((sum, x, at) => sum + x * ys[next(at)] - xs[next(at)] * ys[at], 0) / 2;
  const span = (/** @type {number[]} */ places) => Math.max(...places) - Math.min(...places);
  return [Math.sqrt(Math.abs(area)), span(xs), span(ys)];
}
