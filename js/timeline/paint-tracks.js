// Paints one step of a recording on a maze. Each track has one look, whatever the algorithm.
// track-changes.js must know how far each look reaches.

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
 * In device pixels: the widths of lines, the radii of rings and the height of a number.
 * @param {Pen} pen
 */
export function markSizes({ scale, ratio }) {
  return {
    path: Math.max(2 * ratio, Math.min(scale / 4, 12)),
    wallMark: Math.max(3 * ratio, Math.min(scale / 5, 12 * ratio)),
    wallRing: Math.max(0.95 * scale, 14 * ratio),
    waiting: scale < 10 ? 0 : 0.32 * scale, // Small cells are only shaded.
    focus: Math.max(0.36 * scale, 5 * ratio),
    focusLine: Math.max(2 * ratio, scale / 14),
    number: Math.min(0.4 * scale, 24 * ratio),
  };
}

/**
 * @param {Pen} pen
 * @param {Tracks} tracks
 * @param {number} pointed a cell to light up, or -1
 */
export function paintTracks(pen, tracks, pointed) {
  const { wall, wallMark, shade, focus } = tracks;
  const { wallEnds, outlineStarts } = pen.drawing;
  const isNumbered = outlineStarts.length - 1 <= catalogue.maze.mostNumberedCells;
  const sizes = markSizes(pen);
  Array.from(paintGround(pen, false));
  paintFloors(pen, tracks);
  const unreachable = where(shade, Shade.UNREACHABLE);
  if (unreachable.length) Array.from(paintUnreachable(pen, unreachable));
  const thin = pen.wallWidth > 2 ? pen.wallWidth - 2 : pen.wallWidth;
  const isShut = hasCorridors(pen); // Between corridors, an undecided wall is hedge like the rest.
  if (!isShut) {
    pen.walls(wallEnds, (index) => wall[index] === Wall.UNDECIDED, { colour: "edge", width: thin });
  }
  Array.from(paintWalls(pen, isShut ? wall : onlyStanding(wall)));
  const marked = where(wallMark);
  const loops = marked.filter((index) => wallMark[index] === WallMark.LOOP);
  Array.from(paintLoops(pen, loops));
  if (pen.scale >= 30 * pen.ratio) paintLinks(pen, tracks.cameFrom, "edge", pen.ratio);
  paintLinks(pen, tracks.path, "route", sizes.path);
  for (const index of marked) {
    if (wallMark[index] !== WallMark.LOOP) paintWallMark(pen, index, wallMark[index], !isNumbered);
  }
  for (const cell of [...where(focus), ...(pointed < 0 ? [] : [pointed])]) {
    pen.circle(pen.centre(cell), sizes.focus, "paper");
    pen.circle(pen.centre(cell), sizes.focus, "ink", sizes.focusLine);
  }
  if (isNumbered) paintNumbers(pen, tracks);
  paintEnds(pen);
}

/** @param {Int32Array} wall A loop is several times faster than its `map`. */
function onlyStanding(wall) {
  const standing = new Uint8Array(wall.length);
  for (const index of where(wall, Wall.STANDING)) standing[index] = 1;
  return standing;
}

/**
 * @param {Pen} pen
 * @param {Tracks} tracks
 */
function paintFloors(pen, { colour, shade, ring }) {
  const radius = markSizes(pen).waiting;
  const lightness = pen.colour("tint-lightness");
  const tints = Array.from({ length: TINTS }, (_, index) => tint(index + 1, lightness));
  const bands = ["a", "b", "c", "d"].map((name) => pen.colour(`ring-${name}`));
  const [filled, waiting] = [pen.colour("edge"), pen.colour(radius ? "warm-wash" : "warm")];
  /** @type {Map<string, number[]>} In a fixed order, since the soft edges of cells overlap. */
  const batches = new Map([...tints, ...bands, filled, waiting].map((style) => [style, []]));
  // On a large maze a band is several rings wide, or the floor would only shimmer.
  const band = Math.ceil(Math.sqrt(pen.drawing.outlineStarts.length) / 8);
  for (const cell of pen.cellsInSight()) {
    const distance = ring?.[cell] ?? 0;
    const stripe = (Math.floor(Math.abs(distance) / band) % 2) + (distance < 0 ? 2 : 0);
    if (colour?.[cell]) batches.get(tints[(colour[cell] - 1) % TINTS])?.push(cell);
    if (shade?.[cell] === Shade.VISITED) batches.get(bands[stripe])?.push(cell);
    if (shade?.[cell] === Shade.FILLED) batches.get(filled)?.push(cell);
    if (shade?.[cell] === Shade.WAITING) batches.get(waiting)?.push(cell);
  }
  for (const [style, cells] of batches) {
    if (cells.length) pen.context.fillStyle = style;
    for (const cell of cells) pen.fill(cell);
  }
  if (!radius) return;
  for (const cell of where(shade, Shade.WAITING)) {
    pen.circle(pen.centre(cell), radius, "warm", 1.5 * pen.ratio);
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
  const { wallMark: width, wallRing: radius } = markSizes(pen);
  const [a, b] = [wallEnds[2 * wall], wallEnds[2 * wall + 1]];
  /** @type {[number, number][]} */
  const ends = [
    [pen.x(a), pen.y(a)],
    [pen.x(b), pen.y(b)],
  ];
  if (mark === WallMark.REMOVED) pen.context.setLineDash([0, pen.scale / 3.01]);
  pen.line(ends, colour, width);
  pen.context.setLineDash([]);
  if (isRinged) pen.circle(pen.middle(wallEnds, wall), radius, colour, 2.5 * pen.ratio);
}

/**
 * @param {Pen} pen
 * @param {Tracks} tracks
 */
function paintNumbers(pen, { path }) {
  const size = markSizes(pen).number;
  const onPath = new Set(where(path).flatMap((cell) => [cell, path[cell] - 1]));
  const { outlineStarts } = pen.drawing;
  for (let cell = 0; cell < outlineStarts.length - 1; cell++) {
    if (outlineStarts[cell] === outlineStarts[cell + 1]) continue; // A mask leaves it out.
    if (onPath.has(cell)) pen.circle(pen.centre(cell), 0.8 * size, "accent");
    pen.text(String(cell), pen.centre(cell), size, onPath.has(cell) ? "on-accent" : "ink");
  }
}
