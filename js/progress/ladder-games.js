// Each ladder game's progress, kept in the browser under its link.

import { Note, namesOfNotes } from "../ui/note.js";

/**
 * @typedef {object} Saved
 * @property {string[]} climbed
 * @property {number} hints in all
 * @property {Record<string, number>} asked hints at each place, which is the words climbed by then
 */

const noteFor = (/** @type {string} */ link) => new Note("ladder-game", 1, link);

/**
 * @param {string} link
 * @returns {Saved}
 */
export function loadGame(link) {
  const { climbed, hints, asked } = noteFor(link).read();
  return {
    climbed: Array.isArray(climbed) ? climbed.map(String) : [],
    hints: Number(hints) || 0,
    asked: { ...Object(asked) },
  };
}

/**
 * @param {string} link
 * @param {Saved} game
 * @returns {boolean} whether it was kept
 */
export function saveGame(link, game) {
  return !noteFor(link).write(game.climbed.length || game.hints ? game : null);
}

export function forgetLadderGames() {
  for (const link of namesOfNotes("ladder-game", 1)) noteFor(link).write(null);
}
