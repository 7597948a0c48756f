// Where the picture of a recording on a maze has changed. paint-tracks.js paints it.

import { boxRound } from "../draw/damage.js";
import { wallReach } from "../draw/paint.js";
import { markSizes } from "./paint-tracks.js";

/**
 * @typedef {import("../draw/pen.js").Pen} Pen
 * @typedef {import("../draw/damage.js").Box} Box
 * @typedef {import("./player.js").Tracks} Tracks
 * @typedef {(index: number, value: number) => Box} Reach all that a value on a track can paint
 */

/**
 * It compares the tracks with a copy, so a leap in either direction is no different from a step.
 * @param {Tracks} tracks
 * @returns {import("../draw/retoucher.js").Changes}
 */
export function trackChanges(tracks) {
  const painted = structuredClone(tracks);
  return (pen) => {
    const boxes = [];
    for (const [name, reach] of Object.entries(reaches(pen))) {
      const [old, now] = [painted, tracks].map((all) => all[/** @type {keyof Tracks} */ (name)]);
      for (const index of now ? differences(old, now) : []) {
        for (const value of [old[index], now[index]]) if (value) boxes.push(reach(index, value));
        old[index] = now[index];
      }
    }
    return boxes;
  };
}

/** @type {(old: Int32Array, now: Int32Array) => number[]} */
function differences(old, now) {
  const found = [];
  for (let index = 0; index < now.length; index++) if (old[index] !== now[index]) found.push(index);
  return found;
}

/**
 * @param {Pen} pen
 * @returns {Partial<Record<keyof Tracks, Reach>>} for each track that is painted
 */
function reaches(pen) {
  const { wallEnds } = pen.drawing;
  const sizes = markSizes(pen);
  /** @type {Reach} */
  const floor = (cell) => pen.cellBox(cell);
  /** @type {Reach} It may end in the disc under a number. */
  const link = (cell, other) =>
    boxRound([pen.centre(cell), pen.centre(other - 1)], Math.max(sizes.path, sizes.number) + 1);
  return {
    colour: floor,
    ring: floor,
    shade: (cell) => pen.cellBox(cell, sizes.waiting),
    wall: (wall) => wallReach(pen, wall),
    wallMark: (wall) => pen.wallBox(wallEnds, wall, sizes.wallRing + sizes.wallMark),
    focus: (cell) => boxRound([pen.centre(cell)], sizes.focus + sizes.focusLine + 1),
    path: link,
    cameFrom: link,
  };
}
