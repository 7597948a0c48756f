// Finds the subject of a picture, as a small grid of cells.

import { openImage } from "../open-image.js";
import { scratch } from "../scratch-canvas.js";
import { cropped, pixels } from "./cells.js";

/** @typedef {import("./cells.js").Cells} Cells */

const STUDIED_SIDE = 480; // in pixels: enough to keep a pencil line
const FRAME = 0.85; // What fills this much of its own rectangle is a card, and not a subject.
const EDGE = 4; // pixels inside a card, where its colour is read
const SHADE = { least: 15, most: 100 }; // how far a shadow is from that colour
const BLURRED_SIDE = 24;

/**
 * @param {File} file
 * @param {number} side of the longer side, in cells
 * @returns {Promise<{ cells: Cells, isLineDrawing: boolean }>}
 */
export async function cellsFromPicture(file, side) {
  const image = await openImage(file);
  const scale = STUDIED_SIDE / Math.max(image.width, image.height);
  const context = scratch(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  const subject = subjectOf(context);
  const shrink = Math.min(1, side / Math.max(subject.columns, subject.rows));
  const [columns, rows] = [subject.columns, subject.rows].map((n) => Math.ceil(n * shrink - 1e-9));
  const inked = new Float32Array(columns * rows);
  subject.bits.forEach((bit, place) => {
    const [x, y] = [place % subject.columns, Math.floor(place / subject.columns)];
    inked[Math.floor(y * shrink) * columns + Math.floor(x * shrink)] += bit * shrink * shrink;
  });
  const count = (/** @type {number} */ least) => inked.filter((share) => share > least).length;
  const isLineDrawing = count(0.9) < count(0.03) / 4;
  const least = isLineDrawing ? 0.03 : 0.45;
  return { cells: cropped(columns, rows, (place) => inked[place] > least), isLineDrawing };
}

/**
 * What is not see-through; or if that is only a card, what stands out from the card.
 * @param {CanvasRenderingContext2D} picture
 * @returns {Cells}
 */
function subjectOf(picture) {
  const { data, width, height } = pixels(picture);
  const isSolid = (/** @type {number} */ place) => data[4 * place + 3] > 128;
  const solid = cropped(width, height, isSolid);
  if (solid.bits.filter(Boolean).length < FRAME * solid.bits.length) return solid;
  /** @type {(place: number, reach: number) => boolean} */
  const isWithin = (place, reach) => {
    const x = place % width;
    const steps = [-reach, reach, -reach * width, reach * width];
    return x >= reach && x < width - reach && steps.every((step) => isSolid(place + step));
  };
  const places = Array.from({ length: width * height }, (_, place) => place);
  const edge = places.filter((place) => isWithin(place, EDGE) && !isWithin(place, EDGE + 1));
  const ground = [0, 1, 2].map(
    (c) => edge.map((at) => data[4 * at + c]).sort((a, b) => a - b)[edge.length >> 1],
  );
  const contrast = places.map((place) =>
    isWithin(place, EDGE) ? Math.hypot(...ground.map((g, c) => data[4 * place + c] - g)) : 0,
  );
  const shaded = edge.filter(
    (place) => contrast[place] > SHADE.least && contrast[place] < SHADE.most,
  );
  if (shaded.length > edge.length / 4) return darkerThanAround(picture);
  const most = contrast.reduce((a, b) => Math.max(a, b));
  return most > 30 ? cropped(width, height, (place) => contrast[place] > most / 3) : solid;
}

/**
 * For a photograph of paper that is not evenly lit.
 * @param {CanvasRenderingContext2D} picture
 */
function darkerThanAround(picture) {
  const { data, width, height } = pixels(picture);
  const [small, blurred] = [scratch(BLURRED_SIDE, BLURRED_SIDE), scratch(width, height)];
  small.imageSmoothingQuality = "high";
  small.drawImage(picture.canvas, 0, 0, BLURRED_SIDE, BLURRED_SIDE);
  blurred.drawImage(small.canvas, 0, 0, width, height);
  const around = pixels(blurred).data;
  /** @type {(rgba: Uint8ClampedArray, place: number) => number} */
  const light = (rgba, place) => rgba[4 * place] + rgba[4 * place + 1] + rgba[4 * place + 2];
  const isSolid = (/** @type {number} */ place) => data[4 * place + 3] === 255;
  return cropped(width, height, (at) => isSolid(at) && light(data, at) < 0.88 * light(around, at));
}

/**
 * All that the lines enclose, even if they have small gaps.
 * @param {Cells} cells
 * @returns {Cells}
 */
export function filledIn({ columns, rows, bits }) {
  const border = 2;
  const across = columns + 2 * border;
  const size = across * (rows + 2 * border);
  const padded = (/** @type {number} */ place) =>
    (Math.floor(place / columns) + border) * across + (place % columns) + border;
  const ink = new Uint8Array(size);
  bits.forEach((bit, place) => {
    ink[padded(place)] = bit;
  });
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => down * across + right));
  // A brush three cells wide sweeps the outside, and cannot get through a narrower gap.
  const outside = new Uint8Array(size);
  const swept = new Set([0]);
  for (const place of swept) {
    for (const step of around) outside[place + step] = 1;
    for (const next of [place - 1, place + 1, place - across, place + across]) {
      if (next >= 0 && next < size && !around.some((step) => ink[next + step])) swept.add(next);
    }
  }
  return { columns, rows, bits: bits.map((_, place) => 1 - outside[padded(place)]) };
}
