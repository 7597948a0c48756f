// Each game's progress, kept in the browser under its link.

import { Note } from "../../ui/note.js";

/** @typedef {{ climbed: string[], hints: number }} Saved */

const noteFor = (/** @type {string} */ link) => new Note("ladder-game", 1, link);

/**
 * @param {string} link
 * @returns {Saved}
 */
export function loadGame(link) {
  const { climbed, hints } = noteFor(link).read();
  return { climbed: Array.isArray(climbed) ? climbed.map(String) : [], hints: Number(hints) || 0 };
}

/**
 * @param {string} link
 * @param {Saved} game
 * @returns {boolean} whether it was kept
 */
export function saveGame(link, game) {
  return !noteFor(link).write(game.climbed.length || game.hints ? game : null);
}
