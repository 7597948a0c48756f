// Watch may put a small maze in place of the user's own. This remembers the way back.

import { Note } from "../ui/note.js";

/**
 * @typedef {import("./maze-tab.jsx").Tab} Tab
 * @typedef {object} OwnMaze
 * @property {Tab["linked"]["place"]} place
 * @property {string} size
 * @property {string[]} seeds of the mazes that have been watched since
 */

const note = new Note("watching", 1, "own-maze", "sessionStorage");

/** @param {Tab} tab */
export function rememberOwnMaze({ linked, fields }) {
  note.write({ place: linked.place, size: fields.size, seeds: [] });
}

/**
 * A link to some other maze, as in a lesson, leaves the user's own behind.
 * @param {Tab} tab which is watching
 * @returns {OwnMaze | undefined}
 */
export function ownMaze({ linked, view, request }) {
  const own = /** @type {OwnMaze} */ (note.read());
  const seed = view?.fields.seed ?? "";
  if (!Array.isArray(own.seeds)) return undefined;
  if (request || own.seeds.includes(seed)) return own;
  note.write(linked.cameByLink ? null : { ...own, seeds: [...own.seeds, seed] });
  return linked.cameByLink ? undefined : own;
}
