// The maze games that are under way, kept in the browser under each maze's code.

import { Note } from "../ui/note.js";

/**
 * @typedef {object} Walk
 * @property {number[]} trail from the start
 * @property {number} steps
 * @property {number} hints
 * @property {number} milliseconds
 */

const MOST_GAMES = 20;

/** The latest comes last. */
const note = new Note("maze-games", 1, "all");

/**
 * @param {string} code
 * @returns {Partial<Walk>}
 */
export function loadWalk(code) {
  return Object(note.read()[code]);
}

/**
 * @param {string} code
 * @param {Walk | null} walk
 * @returns {boolean} whether it was kept
 */
export function saveWalk(code, walk) {
  const before = Object.entries(note.read());
  const others = before.filter(([other]) => other !== code);
  const most = Math.max(MOST_GAMES, before.length); // A backup may have brought more.
  const games = [...others, ...(walk ? [[code, walk]] : [])].slice(-most);
  return !note.write(games.length ? Object.fromEntries(games) : null);
}

export function forgetMazeGames() {
  note.write(null);
}
