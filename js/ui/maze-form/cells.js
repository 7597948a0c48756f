// Turns a name into a small grid of cells that are in or out.
import { scratch } from "../scratch-canvas.js";
import { blockLetters } from "./block-letters.js";

/** @typedef {{ columns: number, rows: number, bits: Uint8Array }} Cells */

// In cells. Bold strokes are two to four corridors wide, and most names leave room for a pencil.
// In a hidden picture each cell becomes two by two, so it has fewer, and they must be capitals.
export const SIZES = {
  mask: { leastLetter: 15, mostLetter: 26, name: 52, picture: 48, isCoarse: false },
  reveal: { leastLetter: 11, mostLetter: 16, name: 28, picture: 24, isCoarse: true },
};
const LONGEST_COARSE_LINE = 6; // in letters

/**
 * Each word gets a line of its own.
 * @param {string} name
 * @param {typeof SIZES.mask} sizes
 * @returns {Cells}
 */
export function cellsFromName(name, sizes) {
  const words = name.trim().split(/\s+/);
  const lines = sizes.isCoarse ? words.flatMap((word) => halved(word.toUpperCase())) : words;
  const blocks = lines.map(blockLetters).filter((rows) => rows !== null);
  if (sizes.isCoarse && blocks.length === lines.length) return stacked(blocks);
  const ruler = scratch(1, 1);
  ruler.font = boldFont(100);
  const ems = Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
  const size = Math.max(
    sizes.isCoarse && /\p{Script=Han}/u.test(name) ? sizes.mostLetter : sizes.leastLetter,
    Math.min(Math.floor(sizes.name / ems), sizes.mostLetter),
  );
  const pitch = Math.round(1.1 * size);
  const context = scratch(Math.ceil(size * (ems + 4)), pitch * (lines.length + 1));
  context.font = boldFont(size);
  context.letterSpacing = "1px"; // Or letters touch, and read as one.
  context.lineWidth = size / sizes.mostLetter;
  context.textAlign = "center";
  context.lineJoin = "round";
  lines.forEach((line, index) => {
    context.fillText(line, context.canvas.width / 2, pitch * (index + 1));
    if (!sizes.isCoarse) context.strokeText(line, context.canvas.width / 2, pitch * (index + 1));
  });
  const { data, width, height } = pixels(context);
  return cropped(width, height, (place) => data[4 * place + 3] > 128);
}

/** @param {string[][]} words each as rows of text */
function stacked(words) {
  const width = Math.max(1, ...words.map(([row]) => row.length)) + 2;
  const centred = (/** @type {string} */ row) =>
    (" ".repeat((width - row.length) >> 1) + row).padEnd(width);
  // The lines under the words are joined down the side, clear of the letters.
  const rows = words.flatMap((rows, index) => {
    const [line] = rows.slice(-1).map(centred);
    const side = (/** @type {string} */ row) => (index ? `#${row.slice(1)}` : row);
    const above = [...(index ? [""] : []), ...rows.slice(0, -1)].map(centred).map(side);
    return [
      ...above,
      words.length > 1 ? line.replace(/^ +/, (gap) => "#".repeat(gap.length)) : line,
    ];
  });
  const text = rows.join("");
  return cropped(width, rows.length, (place) => text[place] === "#");
}

/** @param {string} word which is parted if it is too long for a page */
function halved(word) {
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= LONGEST_COARSE_LINE) return [word];
  const half = letters.length >> 1;
  return [letters.slice(0, half).join(""), letters.slice(half).join("")];
}

const boldFont = (/** @type {number} */ size) => `900 ${size}px system-ui, sans-serif`;

/** @param {CanvasRenderingContext2D} context */
export const pixels = (context) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/**
 * @param {number} width
 * @param {number} height
 * @param {(place: number) => boolean} isIn
 * @returns {Cells} without empty rows and columns at the edges
 */
export function cropped(width, height, isIn) {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let place = 0; place < width * height; place++) {
    if (!isIn(place)) continue;
    const [x, y] = [place % width, Math.floor(place / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  if (right < 0) return { columns: 20, rows: 20, bits: new Uint8Array(400) };
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  const bits = Uint8Array.from({ length: columns * rows }, (_, place) =>
    Number(isIn((top + Math.floor(place / columns)) * width + left + (place % columns))),
  );
  return { columns, rows, bits };
}
