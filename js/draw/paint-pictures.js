// A theme's pictures, at the ends of a maze and as the player's piece.

import { boxRound } from "./damage.js";
import { between, distance } from "./network.js";

/** @typedef {import("./pen.js").Pen} Pen */

const LEAST_SIDE = 20; // in CSS pixels

/**
 * @param {Pen} pen
 * @param {boolean} hasLeft whether the first has become a player's piece
 */
export function paintEndPictures(pen, hasLeft) {
  const { pictures, start, end, rimEnds } = pen.drawing;
  for (const [index, { cell, door }] of [start, end].entries()) {
    const picture = pictures[index];
    if (picture.isOutside && door !== null) {
      const ends = [pen.middle(rimEnds, door), pen.centre(cell)];
      paintArrow(pen, ends[index], ends[1 - index]);
    }
    if (hasLeft && index === 0) continue;
    const { x, y, side, isOutside } = picture;
    if (isOutside) paintPicture(pen, picture, pen.onCanvas([x, y]), side * pen.scale);
    else paintPiece(pen, picture, cell);
  }
}

/**
 * On a disc, so that it can be found among the walls.
 * @param {Pen} pen
 * @param {Py.EndPicture} picture
 * @param {number} cell
 */
export function paintPiece(pen, picture, cell) {
  const side = Math.max(0.7 * pen.scale, LEAST_SIDE * pen.ratio);
  pen.circle(pen.centre(cell), 0.64 * side, "paper");
  pen.circle(pen.centre(cell), 0.64 * side, "route", Math.max(1.5 * pen.ratio, side / 20));
  paintPicture(pen, picture, pen.centre(cell), 0.92 * side);
}

/**
 * @param {Pen} pen
 * @param {Py.EndPicture} picture
 * @param {[number, number]} middle
 * @param {number} side
 */
function paintPicture(pen, { shapes, units }, [x, y], side) {
  if (!pen.shows(boxRound([[x, y]], side / 2 + 1))) return;
  const { context } = pen;
  context.save();
  context.transform(side / units, 0, 0, side / units, x - side / 2, y - side / 2);
  context.fillStyle = pen.colour("wall");
  for (const { path, isEvenOdd } of shapes) {
    context.fill(new Path2D(path), isEvenOdd ? "evenodd" : "nonzero");
  }
  context.restore();
}

/** @type {(pen: Pen, tail: [number, number], tip: [number, number]) => void} */
function paintArrow(pen, tail, tip) {
  const [x, y] = between(tail, tip, 0.55);
  const [across, down] = [0.36 * (tip[1] - tail[1]), 0.36 * (tail[0] - tip[0])];
  const width = Math.max(1.5 * pen.ratio, Math.min(distance(tail, tip) / 6, 4 * pen.ratio));
  pen.line([tail, tip], "route", width);
  pen.line([[x - across, y - down], tip, [x + across, y + down]], "route", width);
}
