// Shows where a maze starts and finishes.

import { tr, trIn } from "../messages.js";
import { paintEndPictures } from "./paint-pictures.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {[number, number]} Point
 */

export const END_LETTERS = {
  start: trIn("short for Start", "S"),
  end: trIn("short for Finish", "F"),
};

// In CSS pixels.
const WORD = { size: 15, halfWidth: 25, halfHeight: 8 };
const ARROW = { middle: 16, half: 7 };

/**
 * An arrow and a word at each door, the same size however small the cells are. An end with no
 * door, or no room outside it, gets a letter in its cell.
 * @param {Pen} pen
 * @param {boolean} [isPlayed]
 */
export function paintEnds(pen, isPlayed = false) {
  const { start, end } = pen.drawing;
  if (start.cell < 0) return; // A grid that is not yet a maze has no ends.
  if (pen.drawing.pictures.length) return paintEndPictures(pen, isPlayed);
  if (!paintDoor(pen, start, tr("Start"), -1))
    paintMarker(pen, start.cell, END_LETTERS.start, "accent");
  if (!paintDoor(pen, end, tr("Finish"), 1)) paintMarker(pen, end.cell, END_LETTERS.end, "warm");
}

/**
 * Whether a word needs room to the left or right of the maze.
 * @param {Py.Drawing} drawing
 */
export function hasSideDoor(drawing) {
  if (drawing.pictures.length) return false;
  return [drawing.start, drawing.end].some(
    ({ cell, door }) => door !== null && Math.abs(outwards(drawing, cell, door)[0]) > 0.6,
  );
}

/**
 * @param {Py.Drawing} drawing
 * @param {number} cell
 * @param {number} door
 * @returns {Point} of length 1, at right angles to the door
 */
function outwards({ corners, centres, rimEnds }, cell, door) {
  const [a, b] = [2 * rimEnds[2 * door], 2 * rimEnds[2 * door + 1]];
  const [x, y] = [corners[b + 1] - corners[a + 1], corners[a] - corners[b]];
  const side = x * (corners[a] - centres[2 * cell]) + y * (corners[a + 1] - centres[2 * cell + 1]);
  const length = Math.hypot(x, y) * (side < 0 ? -1 : 1);
  return [x / length, y / length];
}

/**
 * @param {Pen} pen
 * @param {Py.End} end
 * @param {string} word
 * @param {number} way 1 for an arrow that points out, -1 for one that points in
 * @returns {boolean} whether there was room
 */
function paintDoor(pen, { cell, door }, word, way) {
  if (door === null) return false;
  const { ratio } = pen;
  const [x, y] = pen.middle(pen.drawing.rimEnds, door);
  const [outX, outY] = outwards(pen.drawing, cell, door);
  /** @type {(out: number, aside: number) => Point} */
  const at = (out, aside) => [
    x + ratio * (out * outX - aside * outY),
    y + ratio * (out * outY + aside * outX),
  ];
  const { middle, half } = ARROW;
  if (!isClear(pen, at(middle, 0), ratio, ratio)) return false;
  const [tip, neck] = [middle + half * way, middle + way];
  pen.line([at(middle - half, 0), at(middle + half, 0)], "accent", 3 * ratio);
  pen.line([at(neck, -6), at(tip, 0), at(neck, 6)], "accent", 3 * ratio);
  const place = placeWord(pen, at(middle, 0), [outX, outY], way);
  if (place) pen.text(word, place, WORD.size * ratio, "accent");
  return Boolean(place);
}

/**
 * The first place round an arrow that is on the canvas and off the maze.
 * @param {Pen} pen
 * @param {Point} arrow
 * @param {Point} out
 * @param {number} way
 */
function placeWord(pen, [x, y], [outX, outY], way) {
  const { ratio, context } = pen;
  const [halfWidth, halfHeight] = [WORD.halfWidth * ratio, WORD.halfHeight * ratio];
  const [beside, above, lean] = [WORD.halfWidth + 11, WORD.halfHeight + 11, 14 * Math.sign(outX)];
  const offsets = [0, 6 * Math.sign(outY)].flatMap((down) => [
    [-way * beside, down],
    [way * beside, down],
  ]);
  for (const across of [0, lean, 2 * lean]) offsets.push([across, -above], [across, above]);
  return offsets
    .map(([across, down]) => /** @type {Point} */ ([x + across * ratio, y + down * ratio]))
    .find(
      ([x, y]) =>
        Math.min(x, context.canvas.width - x) >= halfWidth &&
        Math.min(y, context.canvas.height - y) >= halfHeight &&
        isClear(pen, [x, y], halfWidth, halfHeight),
    );
}

/**
 * Whether a box on the canvas lies wholly outside the maze.
 * @param {Pen} pen
 * @param {Point} middle
 * @param {number} halfWidth
 * @param {number} halfHeight
 */
function isClear({ drawing, scale, left, top }, middle, halfWidth, halfHeight) {
  const { corners, rimEnds, width, height } = drawing;
  const [x, y] = [(middle[0] - left) / scale, (middle[1] - top) / scale];
  const [across, down] = [halfWidth / scale, halfHeight / scale];
  if (x + across < 0 || y + down < 0 || x - across > width || y - down > height) return true;
  if (drawing.solid) return false;
  let inside = false; // A line from a point inside crosses the rim an odd number of times.
  for (let index = 0; index < rimEnds.length; index += 2) {
    const y1 = corners[2 * rimEnds[index] + 1] - y;
    const y2 = corners[2 * rimEnds[index + 1] + 1] - y;
    if (Math.min(y1, y2) > down || Math.max(y1, y2) < -down) continue;
    const x1 = corners[2 * rimEnds[index]] - x;
    const x2 = corners[2 * rimEnds[index + 1]] - x;
    const overlaps = Math.min(x1, x2) <= across && Math.max(x1, x2) >= -across;
    const reach = across * Math.abs(y2 - y1) + down * Math.abs(x2 - x1);
    if (overlaps && Math.abs(x1 * y2 - x2 * y1) <= reach) return false;
    if (y1 > 0 !== y2 > 0 && x1 - (y1 * (x2 - x1)) / (y2 - y1) > 0) inside = !inside;
  }
  return !inside;
}

/**
 * @param {Pen} pen
 * @param {number} cell
 * @param {string} letter
 * @param {string} colour
 */
function paintMarker(pen, cell, letter, colour) {
  const { scale, ratio } = pen;
  const [x, y] = pen.centre(cell);
  // Where corridors are too fine to follow, being easy to find matters more than hiding none.
  const least = (scale < 8 * ratio ? 10 : 5.5) * ratio;
  const radius = Math.max(least, Math.min(0.36 * scale, 24 * ratio));
  pen.circle([x, y], radius + ratio, "paper");
  pen.circle([x, y], radius, colour);
  pen.text(letter, [x, y + radius / 12], 1.45 * radius, "paper");
}
