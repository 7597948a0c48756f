// The outlines of a picture's dark parts, by marching squares. A hole runs the other way round.

/** @typedef {[number, number]} Point */

const MID_GREY = 127.5;
const TOLERANCE = 0.2; // in pixels

/**
 * @param {ImageData} picture whose border is white
 * @returns {Point[][]}
 */
export function traceInk(picture) {
  const onward = steps(picture);
  const loops = [];
  for (const [first] of onward) {
    const loop = [];
    for (let edge = first, step = onward.get(edge); step; step = onward.get(edge)) {
      onward.delete(edge);
      loop.push(step.point);
      edge = step.next;
    }
    loops.push(simplified(loop));
  }
  return loops.filter((loop) => loop.length > 2);
}

/**
 * An outline passes between a dark pixel and its light neighbour. For each such pair, this gives
 * the point where it does, and the pair that it passes next.
 * @param {ImageData} picture
 */
function steps({ data, width, height }) {
  const light = (/** @type {number} */ pixel) => data[4 * pixel + 1] - MID_GREY;
  const offsets = [0, 1, width + 1, width]; // of a square's corners, clockwise
  /** @type {Map<number, { point: Point, next: number }>} */
  const onward = new Map();
  for (let pixel = 0; pixel < (height - 1) * width - 1; pixel++) {
    const isDark = light(pixel) < 0;
    if (offsets.every((offset) => light(pixel + offset) < 0 === isDark)) continue;
    const crossed = offsets
      .map((offset, corner) => [pixel + offset, pixel + offsets[(corner + 1) % 4]])
      .filter(([from, to]) => light(from) < 0 !== light(to) < 0);
    crossed.forEach(([from, to], at) => {
      if (light(from) < 0) return;
      const share = light(from) / (light(from) - light(to));
      const [[x, y], [toX, toY]] = [from, to].map((each) => centre(each, width));
      onward.set(pairName([from, to]), {
        point: [x + share * (toX - x), y + share * (toY - y)],
        next: pairName(crossed[(at + 1) % crossed.length]),
      });
    });
  }
  return onward;
}

/** @type {(pixel: number, width: number) => Point} */
const centre = (pixel, width) => [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];

/** @type {(pair: number[]) => number} The same from the square on either side. */
const pairName = ([from, to]) => 2 * Math.min(from, to) + Number(Math.abs(from - to) > 1);

/**
 * Only the points that a straight line would miss.
 * @param {Point[]} loop
 */
function simplified(loop) {
  const kept = [loop[0]];
  for (let start = 0, end = 2; end <= loop.length; end++) {
    const [from, to] = [loop[start], loop[end % loop.length]];
    if (loop.slice(start + 1, end).every((point) => isOnLine(point, from, to))) continue;
    start = end - 1;
    kept.push(loop[start]);
  }
  return kept;
}

/** @type {(point: Point, from: Point, to: Point) => boolean} */
function isOnLine([x, y], [fromX, fromY], [toX, toY]) {
  const [across, down] = [toX - fromX, toY - fromY];
  const area = Math.abs(across * (y - fromY) - down * (x - fromX));
  return area <= TOLERANCE * Math.hypot(across, down);
}
