// The maze at the bare address. Python made it during the build, so it is drawn at once.

import { catalogue } from "../python/language.js";
import { revive } from "../python/python.js";

/** @type {Record<string, { from: (values: number[]) => unknown }>} */
const ARRAYS = { Int32Array, Float32Array, Uint8Array };

/** @type {Py.MazeReply[]} */
const mazes = catalogue.firstMazes.map(({ reply, buffers }) =>
  revive(
    reply,
    buffers.map(({ kind, values }) => ARRAYS[kind].from(values)),
  ),
);

/** @param {string} link */
export function firstMaze(link) {
  if (/^#?\/?$/.test(link)) return mazes[Math.floor(Math.random() * mazes.length)];
  return mazes.find((maze) => maze.link === link);
}
