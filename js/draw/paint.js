// What a maze looks like. The painters that can be slow yield, so that the page stays alive.
import { scratch } from "../ui/scratch-canvas.js";
import { boxRound } from "./damage.js";
import { edgeReach, Network } from "./network.js";
import { paintCorridors } from "./paint-corridors.js";

/** @typedef {import("./pen.js").Pen} Pen */

export { paintEnds } from "./paint-ends.js";

const WALLS_A_SLICE = 500;
const LEAST_STYLED_CELL = 6; // in device pixels. Below this every look is plain lines.

/**
 * @param {Pen} pen
 * @param {ArrayLike<number>} standing
 */
export function* paintWalls(pen, standing) {
  const { wallEnds, rimEnds, start, end, solid } = pen.drawing;
  const isShut = (/** @type {number} */ piece) => piece !== start.door && piece !== end.door;
  if (hasCorridors(pen)) return yield* paintCorridors(pen, standing);
  if (isRounded(pen)) return yield* strokeRounded(pen, standing, isShut);
  if (solid) yield* paintSolid(pen);
  if (pen.scale < 3) yield* shadeWalls(pen, standing);
  else yield* strokeWalls(pen, wallEnds, (wall) => standing[wall]);
  // Lines round solid squares this small would fill the corridors.
  if (!solid || pen.scale >= 3) yield* strokeWalls(pen, rimEnds, isShut);
}

/** @param {Pen} pen */
export const hasCorridors = (pen) =>
  pen.drawing.style.corridor > 0 && pen.scale >= LEAST_STYLED_CELL;

/** @param {Pen} pen */
const isRounded = (pen) => pen.drawing.style.bend > 0 && pen.scale >= LEAST_STYLED_CELL;

/**
 * All that looks different if one wall stands or falls.
 * @param {Pen} pen
 * @param {number} wall
 */
export function wallReach(pen, wall) {
  const { wallEnds, first, second } = pen.drawing;
  if (hasCorridors(pen)) {
    return boxRound([pen.centre(first[wall]), pen.centre(second[wall])], edgeReach(pen));
  }
  return pen.wallBox(wallEnds, wall, isRounded(pen) ? edgeReach(pen) : pen.wallWidth / 2);
}

/**
 * @param {Pen} pen
 * @param {ArrayLike<number>} standing
 * @param {(piece: number) => boolean} isShut
 */
function* strokeRounded(pen, standing, isShut) {
  const { wallEnds, rimEnds, corners } = pen.drawing;
  const walls = new Network(pen, corners);
  /** @type {(ends: Int32Array, index: number) => [number, number]} */
  const edge = (ends, index) => [ends[2 * index], ends[2 * index + 1]];
  yield* walls.gather(standing.length, (wall) => standing[wall] > 0 && edge(wallEnds, wall));
  yield* walls.gather(rimEnds.length / 2, (piece) => isShut(piece) && edge(rimEnds, piece));
  Object.assign(pen.context, {
    strokeStyle: pen.colour("wall"),
    lineWidth: pen.wallWidth,
    lineCap: "round",
  });
  yield* walls.stroke();
}

/**
 * @param {Pen} pen
 * @param {Int32Array} ends wallEnds or rimEnds
 * @param {(index: number) => unknown} isDrawn
 */
function* strokeWalls(pen, ends, isDrawn) {
  const { context, scale, left, top, drawing } = pen;
  const boxes = sliceBoxes.get(ends) ?? [];
  sliceBoxes.set(ends, boxes);
  const [right, bottom] = [context.canvas.width - left, context.canvas.height - top];
  for (let from = 0; from < ends.length / 2; from += WALLS_A_SLICE) {
    const to = from + WALLS_A_SLICE;
    boxes[from / WALLS_A_SLICE] ??= sliceBox(drawing.corners, ends.subarray(2 * from, 2 * to));
    const [x1, y1, x2, y2] = boxes[from / WALLS_A_SLICE];
    if (x2 * scale > -left && y2 * scale > -top && x1 * scale < right && y1 * scale < bottom) {
      pen.walls(ends, isDrawn, { from, to });
    }
    yield;
  }
}

/**
 * Where each slice of a list of walls lies, so that those off the canvas cost nothing.
 * @type {WeakMap<Int32Array, number[][]>}
 */
const sliceBoxes = new WeakMap();

/**
 * Left, top, right and bottom, with a cell to spare for the bulge of an arc.
 * @param {Float32Array} corners
 * @param {Int32Array} chosen
 */
function sliceBox(corners, chosen) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const corner of chosen) {
    left = Math.min(left, corners[2 * corner]);
    right = Math.max(right, corners[2 * corner]);
    top = Math.min(top, corners[2 * corner + 1]);
    bottom = Math.max(bottom, corners[2 * corner + 1]);
  }
  return [left - 1, top - 1, right + 1, bottom + 1];
}

/**
 * Inks the squares that are not cells.
 * @param {Pen} pen
 */
function* paintSolid(pen) {
  const { context, scale, left, top } = pen;
  const { width, height, outlineStarts } = pen.drawing;
  const lastRow = Math.min(height, (context.canvas.height - top) / scale);
  const lastColumn = Math.min(width, (context.canvas.width - left) / scale);
  context.fillStyle = pen.colour("wall");
  for (let row = Math.max(0, Math.floor(-top / scale)); row < lastRow; row++) {
    for (let column = Math.max(0, Math.floor(-left / scale)); column < lastColumn; column++) {
      const place = row * width + column;
      if (outlineStarts[place] < outlineStarts[place + 1]) continue;
      const [x, y] = [left + column * scale, top + row * scale];
      if (pen.shows([x, y, x + scale, y + scale])) context.fillRect(x, y, scale, scale);
    }
    yield;
  }
}

/**
 * Walls too small to draw as lines darken the pixels under them instead, which is far faster.
 * @param {Pen} pen
 * @param {ArrayLike<number>} standing
 */
function* shadeWalls(pen, standing) {
  const { context, scale, left, top, drawing } = pen;
  const { corners, wallEnds } = drawing;
  const { width, height } = context.canvas;
  const shade = new ImageData(width, height);
  const dots = Math.ceil(scale) + Number(scale >= 2);
  const darkness = scale >= 2 ? 255 : (110 * scale * scale) / dots;
  for (let wall = 0; wall < standing.length; wall++) {
    if (wall % (40 * WALLS_A_SLICE) === 0) yield;
    if (!standing[wall]) continue;
    const a = 2 * wallEnds[2 * wall];
    const b = 2 * wallEnds[2 * wall + 1];
    for (let dot = 0; dot < dots; dot++) {
      const along = dots > 1 ? dot / (dots - 1) : 0.5;
      const x = Math.round(left + scale * (corners[a] + along * (corners[b] - corners[a])));
      const y = Math.round(
        top + scale * (corners[a + 1] + along * (corners[b + 1] - corners[a + 1])),
      );
      if (x >= 0 && y >= 0 && x < width && y < height)
        shade.data[4 * (y * width + x) + 3] += darkness;
    }
  }
  const tint = scratch(width, height);
  tint.putImageData(shade, 0, 0);
  tint.globalCompositeOperation = "source-in";
  tint.fillStyle = pen.colour("wall");
  tint.fillRect(0, 0, width, height);
  context.drawImage(tint.canvas, 0, 0);
}

/**
 * A way through the maze. If it reaches the end, it runs from door to door.
 * @param {Pen} pen
 * @param {ArrayLike<number>} cells
 */
export function* paintPath(pen, cells, colour = "route") {
  const { start, end, rimEnds, drawsPicture } = pen.drawing;
  if (drawsPicture) return yield* shadePath(pen, cells, colour);
  const width = Math.max(1.5 * pen.ratio, Math.min(pen.scale / 4, 12 * pen.ratio));
  /** @type {[number, number][]} */
  let points = [];
  if (cells[0] === start.cell && start.door !== null) points.push(pen.middle(rimEnds, start.door));
  for (let index = 0; index < cells.length; index++) {
    const wayIn = index > 0 && pen.tunnelMouth(cells[index - 1], cells[index]);
    if (wayIn) {
      pen.line([...points, wayIn], colour, width);
      points = [pen.tunnelMouth(cells[index], cells[index - 1]) ?? wayIn];
    }
    points.push(pen.centre(cells[index]));
    if (points.length < 500) continue;
    pen.line(points, colour, width);
    points = points.slice(-1);
    yield;
  }
  if (cells[cells.length - 1] === end.cell && end.door !== null) {
    points.push(pen.middle(rimEnds, end.door));
  }
  pen.line(points, colour, width);
}

/**
 * Whole cells, through which the walls still show.
 * @param {Pen} pen
 * @param {ArrayLike<number>} cells
 * @param {string} colour
 */
function* shadePath(pen, cells, colour) {
  Object.assign(pen.context, { fillStyle: pen.colour(colour), globalAlpha: 0.65 });
  for (let index = 0; index < cells.length; index++) {
    pen.fill(cells[index]);
    if (index % 1000 === 999) yield;
  }
  pen.context.globalAlpha = 1;
}

/**
 * Stripes over cells that cannot be reached.
 * @param {Pen} pen
 * @param {Iterable<number>} cells
 */
export function* paintUnreachable(pen, cells) {
  const side = Math.round(8 * pen.ratio);
  const stripes = scratch(side, side);
  stripes.fillStyle = pen.colour("danger-wash");
  stripes.fillRect(0, 0, side, side);
  stripes.strokeStyle = pen.colour("danger");
  stripes.lineWidth = pen.ratio;
  stripes.moveTo(0, side);
  stripes.lineTo(side, 0);
  stripes.stroke();
  pen.context.fillStyle = /** @type {CanvasPattern} */ (
    pen.context.createPattern(stripes.canvas, "repeat")
  );
  let painted = 0;
  for (const cell of cells) {
    if (pen.shows(pen.cellBox(cell))) pen.fill(cell);
    if (++painted % 1000 === 0) yield;
  }
}

/**
 * A ring where each missing wall makes a loop.
 * @param {Pen} pen
 * @param {Iterable<number>} walls
 */
export function* paintLoops(pen, walls) {
  let painted = 0;
  for (const wall of walls) {
    const at = pen.middle(pen.drawing.wallEnds, wall);
    pen.circle(at, Math.min(pen.scale / 5, 10 * pen.ratio), "warm", Math.min(pen.scale / 10, 4));
    if (++painted % 1000 === 0) yield;
  }
}
