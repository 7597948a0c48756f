// Paints one step of a recording on a maze. Each track has one look, whatever the algorithm.

import {
  hasCorridors,
  paintEnds,
  paintLoops,
  paintUnreachable,
  paintWalls,
} from "../draw/paint.js";
import { paintGround } from "../draw/paint-floor.js";
import { catalogue } from "../python/language.js";
import { Shade, Wall, WallMark, where } from "./player.js";
import { TINTS, tint } from "./tint.js";

/**
 * @typedef {import("../draw/pen.js").Pen} Pen
 * @typedef {import("./player.js").Tracks} Tracks
 */

/**
 * @param {Pen} pen
 * @param {Tracks} tracks
 * @param {number} pointed a cell to light up, or -1
 */
export function paintTracks(pen, tracks, pointed) {
  const { wall, wallMark, shade, focus } = tracks;
  const { wallEnds, outlineStarts } = pen.drawing;
  const isNumbered = outlineStarts.length - 1 <= catalogue.maze.mostNumberedCells;
  Array.from(paintGround(pen, false));
  paintFloors(pen, tracks);
  const unreachable = where(shade, (mark) => mark === Shade.UNREACHABLE);
  if (unreachable.length) Array.from(paintUnreachable(pen, unreachable));
  const thin = pen.wallWidth > 2 ? pen.wallWidth - 2 : pen.wallWidth;
  const isShut = hasCorridors(pen); // Between corridors, an undecided wall is hedge like the rest.
  if (!isShut) {
    pen.walls(wallEnds, (index) => wall[index] === Wall.UNDECIDED, { colour: "edge", width: thin });
  }
  Array.from(paintWalls(pen, isShut ? wall : wall.map((state) => Number(state === Wall.STANDING))));
  Array.from(
    paintLoops(
      pen,
      where(wallMark, (mark) => mark === WallMark.LOOP),
    ),
  );
  if (pen.scale >= 30 * pen.ratio) paintLinks(pen, tracks.cameFrom, "edge", pen.ratio);
  paintLinks(pen, tracks.path, "route", Math.max(2 * pen.ratio, Math.min(pen.scale / 4, 12)));
  for (const index of where(wallMark, (mark) => mark && mark !== WallMark.LOOP)) {
    paintWallMark(pen, index, wallMark[index], !isNumbered);
  }
  const radius = Math.max(0.36 * pen.scale, 5 * pen.ratio);
  for (const cell of [...where(focus), ...(pointed < 0 ? [] : [pointed])]) {
    pen.circle(pen.centre(cell), radius, "paper");
    pen.circle(pen.centre(cell), radius, "ink", Math.max(2 * pen.ratio, pen.scale / 14));
  }
  if (isNumbered) paintNumbers(pen, tracks);
  paintEnds(pen);
}

/**
 * @param {Pen} pen
 * @param {Tracks} tracks
 */
function paintFloors(pen, { colour, shade, ring }) {
  /** @type {Map<string, number[]>} */
  const batches = new Map();
  /** @type {(style: string, cell: number) => unknown} */
  const add = (style, cell) => batches.get(style)?.push(cell) ?? batches.set(style, [cell]);
  const lightness = pen.colour("tint-lightness");
  const tints = Array.from({ length: TINTS }, (_, index) => tint(index + 1, lightness));
  for (const cell of where(colour)) add(tints[(colour[cell] - 1) % TINTS], cell);
  // On a large maze a band is several rings wide, or the floor would only shimmer.
  const band = Math.ceil(Math.sqrt(pen.drawing.outlineStarts.length) / 8);
  const bands = ["a", "b", "c", "d"].map((name) => pen.colour(`ring-${name}`));
  for (const cell of where(shade)) {
    const distance = ring?.[cell] ?? 0;
    const stripe = (Math.floor(Math.abs(distance) / band) % 2) + (distance < 0 ? 2 : 0);
    if (shade[cell] === Shade.VISITED) add(bands[stripe], cell);
    if (shade[cell] === Shade.FILLED) add(pen.colour("edge"), cell);
    if (shade[cell] === Shade.WAITING) add(pen.colour(pen.scale < 10 ? "warm" : "warm-wash"), cell);
  }
  for (const [style, cells] of batches) {
    pen.context.fillStyle = style;
    for (const cell of cells) pen.fill(cell);
  }
  if (pen.scale < 10) return;
  for (const cell of where(shade, (mark) => mark === Shade.WAITING)) {
    pen.circle(pen.centre(cell), 0.32 * pen.scale, "warm", 1.5 * pen.ratio);
  }
}

/**
 * @param {Pen} pen
 * @param {Int32Array | undefined} track for each cell, another cell plus 1
 * @param {string} colour
 * @param {number} width
 */
function paintLinks(pen, track, colour, width) {
  if (!track) return;
  for (const cell of where(track)) {
    const other = track[cell] - 1;
    const [near, far] = [pen.tunnelMouth(cell, other), pen.tunnelMouth(other, cell)];
    pen.line([pen.centre(cell), near ?? pen.centre(other)], colour, width);
    if (far) pen.line([far, pen.centre(other)], colour, width);
  }
}

/**
 * A wall that stays is a heavy bar; one that falls is a row of dots.
 * @param {Pen} pen
 * @param {number} wall
 * @param {number} mark
 * @param {boolean} isRinged so that it can be found in a large maze
 */
function paintWallMark(pen, wall, mark, isRinged) {
  const { wallEnds } = pen.drawing;
  const colour = mark === WallMark.KEPT ? "danger" : mark === WallMark.REMOVED ? "accent" : "ink";
  const width = Math.max(3 * pen.ratio, Math.min(pen.scale / 5, 12 * pen.ratio));
  const [a, b] = [wallEnds[2 * wall], wallEnds[2 * wall + 1]];
  /** @type {[number, number][]} */
  const ends = [
    [pen.x(a), pen.y(a)],
    [pen.x(b), pen.y(b)],
  ];
  if (mark === WallMark.REMOVED) pen.context.setLineDash([0, pen.scale / 3.01]);
  pen.line(ends, colour, width);
  pen.context.setLineDash([]);
  const radius = Math.max(0.95 * pen.scale, 14 * pen.ratio);
  if (isRinged) pen.circle(pen.middle(wallEnds, wall), radius, colour, 2.5 * pen.ratio);
}

/**
 * @param {Pen} pen
 * @param {Tracks} tracks
 */
function paintNumbers(pen, { path }) {
  const size = Math.min(0.4 * pen.scale, 24 * pen.ratio);
  const onPath = new Set(where(path).flatMap((cell) => [cell, path[cell] - 1]));
  const { outlineStarts } = pen.drawing;
  for (let cell = 0; cell < outlineStarts.length - 1; cell++) {
    if (outlineStarts[cell] === outlineStarts[cell + 1]) continue; // A mask leaves it out.
    if (onPath.has(cell)) pen.circle(pen.centre(cell), 0.8 * size, "accent");
    pen.text(String(cell), pen.centre(cell), size, onPath.has(cell) ? "on-accent" : "ink");
  }
}
