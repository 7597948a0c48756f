// Letters eight cells high, for a hidden name. At this size they are clearer than any typeface.

/**
 * Each letter's rows. A stroke only one cell wide would have a wall along its middle, and those
 * walls could be read before the maze was solved.
 * @type {Record<string, string>}
 */
const LETTERS = {
  A: ".###. ##### ##.## ##.## ##### ##### ##.## ##.##",
  B: "####. ##### ##.## ####. ##### ##.## ##### ####.",
  C: ".#### ##### ##... ##... ##... ##... ##### .####",
  D: "####. ##### ##.## ##.## ##.## ##.## ##### ####.",
  E: "##### ##### ##... ####. ####. ##... ##### #####",
  F: "##### ##### ##... ####. ####. ##... ##... ##...",
  G: ".##### ###### ##.... ##.### ##.### ##..## ###### .####.",
  H: "##.## ##.## ##.## ##### ##### ##.## ##.## ##.##",
  I: "#### #### .##. .##. .##. .##. #### ####",
  J: "...## ...## ...## ...## ...## ##.## ##### .###.",
  K: "##..## ##.### #####. ####.. ####.. #####. ##.### ##..##",
  L: "##... ##... ##... ##... ##... ##... ##### #####",
  M: "##...## ###.### ####### ####### ##.#.## ##...## ##...## ##...##",
  N: "##..## ###.## ###.## ###### ###### ##.### ##.### ##..##",
  O: ".###. ##### ##.## ##.## ##.## ##.## ##### .###.",
  P: "####. ##### ##.## ##### ####. ##... ##... ##...",
  Q: ".###.. #####. ##.##. ##.##. ##.##. #####. ###### .##.##",
  R: "####. ##### ##.## ##### ####. ##### ##.## ##.##",
  S: ".#### ##### ##... ####. .#### ...## ##### ####.",
  T: "###### ###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
  U: "##.## ##.## ##.## ##.## ##.## ##.## ##### .###.",
  V: "##..## ##..## ##..## ##..## ##..## ###### .####. ..##..",
  W: "##...## ##...## ##...## ##.#.## ####### ####### ###.### ##...##",
  X: "##..## ##..## ###### .####. .####. ###### ##..## ##..##",
  Y: "##..## ##..## ##..## ###### .####. ..##.. ..##.. ..##..",
  Z: "##### ##### ..### .###. ###.. ##... ##### #####",
};

/**
 * Rows of text in which # is ink, or null if there is no block for some letter. Each letter has a
 * thin foot on a line below it, so the solution need not run from letter to letter and blur them.
 * @param {string} word in capitals
 */
export function blockLetters(word) {
  if (!/^[A-Z]+$/.test(word)) return null;
  const letters = Array.from(word, (letter) => {
    const rows = LETTERS[letter].split(" ");
    const sole = rows[rows.length - 1];
    return [...rows, `${".".repeat(sole.indexOf("#"))}#`.padEnd(sole.length, ".")];
  });
  const lines = letters[0].map((_, row) => `.${letters.map((rows) => rows[row]).join(".")}.`);
  return [...lines, "#".repeat(lines[0].length)];
}
