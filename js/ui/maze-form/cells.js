// Turns a name or a picture into a small grid of cells that are in or out.
import { openImage } from "../open-image.js";
import { scratch } from "../scratch-canvas.js";

/** @typedef {{ columns: number, rows: number, bits: Uint8Array }} Cells */

// In cells. Bold strokes are two to four corridors wide, and most names leave room for a pencil.
const LETTER_SIZE = { least: 15, most: 26 };
const NAME_WIDTH = 52;
const PICTURE_SIDE = 48;

/**
 * Each word gets a line of its own.
 * @param {string} name
 * @returns {Cells}
 */
export function cellsFromName(name) {
  const lines = name.trim().split(/\s+/);
  const ruler = scratch(1, 1);
  ruler.font = boldFont(100);
  const ems = Math.max(...lines.map((line) => ruler.measureText(line).width)) / 100;
  const size = Math.max(
    LETTER_SIZE.least,
    Math.min(Math.floor(NAME_WIDTH / ems), LETTER_SIZE.most),
  );
  const pitch = Math.round(1.1 * size);
  const context = scratch(Math.ceil(size * (ems + 4)), pitch * (lines.length + 1));
  context.font = boldFont(size);
  context.letterSpacing = "1px"; // Or letters touch, and read as one.
  context.lineWidth = size / LETTER_SIZE.most;
  context.textAlign = "center";
  context.lineJoin = "round";
  lines.forEach((line, index) => {
    context.fillText(line, context.canvas.width / 2, pitch * (index + 1));
    context.strokeText(line, context.canvas.width / 2, pitch * (index + 1));
  });
  const { data, width, height } = pixels(context);
  return cropped(width, height, (place) => data[4 * place + 3] > 128);
}

const boldFont = (/** @type {number} */ size) => `900 ${size}px system-ui, sans-serif`;

/**
 * The shape is what is not see-through; or failing that, what stands out from the corners.
 * @param {File} file
 * @returns {Promise<Cells>}
 */
export async function cellsFromPicture(file) {
  const image = await openImage(file);
  const scale = PICTURE_SIDE / Math.max(image.width, image.height);
  const context = scratch(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  const { data, width, height } = pixels(context);
  const places = Array.from({ length: width * height }, (_, place) => place);
  const isSolid = (/** @type {number} */ place) => data[4 * place + 3] > 128;
  if (!places.every(isSolid)) return cropped(width, height, isSolid);
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const ground = [0, 1, 2].map(
    (c) => corners.map((at) => data[4 * at + c]).sort((a, b) => a - b)[1],
  );
  const contrast = places.map((place) =>
    Math.hypot(...ground.map((g, c) => data[4 * place + c] - g)),
  );
  const enough = Math.max(...contrast) / 3;
  return cropped(width, height, (place) => contrast[place] > enough);
}

/** @param {CanvasRenderingContext2D} context */
const pixels = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/**
 * @param {number} width
 * @param {number} height
 * @param {(place: number) => boolean} isIn
 * @returns {Cells} without empty rows and columns at the edges
 */
function cropped(width, height, isIn) {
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
