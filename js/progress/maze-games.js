// The maze games that are under way, kept in the browser under each maze's code.

import { NoteInMind } from "../ui/note.js";

/**
 * @typedef {object} Walk
 * @property {number[]} trail from the start
 * @property {number} steps
 * @property {number} hints
 * @property {number} milliseconds
 */

const MOST_GAMES = 20;

/** The latest comes last. */
const note = new NoteInMind("maze-games", 1, "all");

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
  const others = Object.entries(note.read()).filter(([other]) => other !== code);
  const games = [...others, ...(walk ? [[code, walk]] : [])].slice(-MOST_GAMES);
  return !note.write(games.length ? Object.fromEntries(games) : null);
}

export function forgetMazeGames() {
  note.write(null);
}
