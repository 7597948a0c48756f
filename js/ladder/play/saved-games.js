// Each game's progress, kept in the browser under its link. It is written at once, so that a
// reload straight after a move loses nothing.

/** @typedef {{ climbed: string[], hints: number }} Saved */

const VERSION = 1;
const key = (/** @type {string} */ link) => `mazes-and-ladders:ladder-game:${link}`;

/**
 * @param {string} link
 * @returns {Saved}
 */
export function loadGame(link) {
  try {
    const { version, climbed, hints } = JSON.parse(localStorage.getItem(key(link)) ?? "{}");
    if (version === VERSION) return { climbed: climbed.map(String), hints: Number(hints) };
  } catch {
    // Storage is blocked, or holds something else.
  }
  return { climbed: [], hints: 0 };
}

/**
 * @param {string} link
 * @param {Saved} game
 * @returns {boolean} whether it was kept
 */
export function saveGame(link, game) {
  try {
    if (game.climbed.length || game.hints) {
      localStorage.setItem(key(link), JSON.stringify({ version: VERSION, ...game }));
    } else localStorage.removeItem(key(link));
    return true;
  } catch {
    return false;
  }
}
