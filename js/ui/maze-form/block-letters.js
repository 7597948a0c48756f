// Letters five cells high, for a hidden name. At this size they are clearer than any typeface.

const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
// A bar parts each letter from the next. Every letter is in one piece.
const ROWS = [
  "####|### |####|### |####|####|####|#  #|###|   #|#  #|#   |#####|##  #|####|####|#### |####|####|###|#  #|#   #|#   #|#   #|#   #|####|###|## |###|###|# #|###|###|###|###|###",
  "#  #|# # |#   |# ##|#   |#   |#   |#  #| # |   #|# ##|#   |# # #|### #|#  #|#  #|#  # |#  #|#   | # |#  #|#   #|#   #|## ##|## ##|  ##|# #| # |  #|  #|# #|#  |#  |  #|# #|# #",
  "####|####|#   |#  #|### |### |# ##|####| # |   #|### |#   |# # #|# # #|#  #|####|#  # |####|####| # |#  #|#   #|# # #| ### | ### | ## |# #| # |###|###|###|###|###|  #|###|###",
  "#  #|#  #|#   |# ##|#   |#   |#  #|#  #| # |#  #|# ##|#   |#   #|# ###|#  #|#   |# ## |# # |   #| # |#  #|## ##|# # #|## ##|  #  |##  |# #| # |#  |  #|  #|  #|# #|  #|# #|  #",
  "#  #|####|####|### |####|#   |####|#  #|###|####|#  #|####|#   #|#  ##|####|#   |#####|# ##|####| # |####| ### |#####|#   #|  #  |####|###|###|###|###|  #|###|###|  #|###|###",
].map((row) => row.split("|"));

/**
 * Rows of text in which # is ink, or null if there is no block for some letter. Each letter has a
 * foot on a line below it, so the solution need not run from letter to letter and blur them.
 * @param {string} word in capitals
 */
export function blockLetters(word) {
  const places = Array.from(word, (letter) => NAMES.indexOf(letter));
  if (places.includes(-1)) return null;
  const rows = ROWS.map((row) => places.map((place) => row[place]));
  const feet = rows[rows.length - 1].map((sole) =>
    `${" ".repeat(sole.indexOf("#"))}#`.padEnd(sole.length),
  );
  const lines = [...rows, feet].map((row) => ` ${row.join(" ")} `);
  return [...lines, "#".repeat(lines[0].length)];
}
