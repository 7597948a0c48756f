// Mazes that can be drawn before Python has started: the build's, and its replies to recent links.

import { Cache } from "../python/cache.js";
import { checksum } from "../python/checksum.js";
import { language } from "../python/language.js";
import { firstMaze } from "./first-maze.js";

const MOST_BYTES = 1_000_000; // A little over 100x100.

/** @typedef {{ view: Py.MazeReply, sum: number }} Kept */
/** @type {Cache<Kept>} */
const cache = new Cache("maze", 24);

/** @type {Kept & { link: string } | undefined} It stands in until Python's first reply. */
let recalled;

/** @param {string} link that the visit began with */
export async function recallMaze(link) {
  const kept = await cache.recall(`${language} ${link}`);
  if (kept?.view && kept.sum === sumOf(kept.view)) recalled = { ...kept, link };
}

/** @param {string} link */
export function readyMaze(link) {
  return recalled?.link === link ? recalled.view : firstMaze(link);
}

/**
 * @param {Py.MazeReply} view
 * @param {string} [asked] the link as it was typed, if it was all that Python was given
 * @returns {Py.MazeReply} the recalled view if it is the same, so that what is on screen goes on
 */
export function keepMaze(view, asked) {
  const shown = recalled;
  recalled = undefined;
  if (Object.keys(view.kept).length || bytesIn(view) > MOST_BYTES) return view;
  const kept = { view, sum: sumOf(view) };
  for (const link of new Set([view.link, (view.isRepeatable && asked) || view.link]))
    cache.keep(`${language} ${link}`, kept);
  return shown?.sum === kept.sum ? shown.view : view;
}

/** @type {(value: any) => number} Of its arrays. */
const bytesIn = (value) => {
  if (typeof value !== "object" || value === null) return 0;
  return value.byteLength ?? Object.values(value).reduce((sum, each) => sum + bytesIn(each), 0);
};

/** @param {Py.MazeReply} view */
function sumOf(view) {
  const text = JSON.stringify(view, (_, each) =>
    ArrayBuffer.isView(each) ? checksum(each) : each,
  );
  return checksum(new TextEncoder().encode(text));
}
