// The heat map: each cell is coloured by its distance from the start.
import { scratch } from "../ui/scratch-canvas.js";

/** @typedef {import("./pen.js").Pen} Pen */

const STOPS = ["heat-0", "heat-1", "heat-2", "heat-3"];
const SHADES = 128;
const CELLS_A_SLICE = 2000;

/** @param {ArrayLike<number>} distances */
export function farthest(distances) {
  let most = 0;
  for (let cell = 0; cell < distances.length; cell++) most = Math.max(most, distances[cell]);
  return most;
}

/**
 * @param {Pen} pen
 * @param {ArrayLike<number>} distances negative for a cell that is left bare
 */
export function* paintHeat(pen, distances) {
  const most = Math.max(1, farthest(distances));
  const shadeOf = (/** @type {number} */ cell) =>
    Math.round(((SHADES - 1) * distances[cell]) / most);
  const paint = pen.scale < 4 ? paintPixels : paintCells;
  yield* paint(pen, distances, shadeOf, ramp(pen));
}

/**
 * Red, green, blue and alpha for each shade.
 * @param {Pen} pen
 */
function ramp(pen) {
  const strip = scratch(SHADES, 1);
  const gradient = strip.createLinearGradient(0, 0, SHADES, 0);
  for (const [index, name] of STOPS.entries()) {
    gradient.addColorStop(index / (STOPS.length - 1), pen.colour(name));
  }
  strip.fillStyle = gradient;
  strip.fillRect(0, 0, SHADES, 1);
  return strip.getImageData(0, 0, SHADES, 1).data;
}

/**
 * @param {Pen} pen
 * @param {ArrayLike<number>} distances
 * @param {(cell: number) => number} shadeOf
 * @param {Uint8ClampedArray} colours
 */
function* paintCells(pen, distances, shadeOf, colours) {
  const { width, height } = pen.context.canvas;
  const styles = Array.from(
    { length: SHADES },
    (_, shade) => `rgb(${colours.subarray(4 * shade, 4 * shade + 3).join(" ")})`,
  );
  const reach = 2 * pen.scale;
  for (let cell = 0; cell < distances.length; cell++) {
    if (cell % CELLS_A_SLICE === 0) yield;
    if (distances[cell] < 0) continue;
    const [x, y] = pen.centre(cell);
    if (x < -reach || y < -reach || x > width + reach || y > height + reach) continue;
    pen.context.fillStyle = styles[shadeOf(cell)];
    pen.fill(cell);
  }
}

/**
 * Cells too small to have a shape are written straight into pixels, which is far faster.
 * @param {Pen} pen
 * @param {ArrayLike<number>} distances
 * @param {(cell: number) => number} shadeOf
 * @param {Uint8ClampedArray} colours
 */
function* paintPixels({ context, drawing, scale, left, top }, distances, shadeOf, colours) {
  const { width, height } = context.canvas;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const palette = new Uint32Array(colours.buffer);
  // Cells that are not square need overlapping dots, or gaps would show between them.
  const side = Math.ceil(scale * (drawing.shape === "square" ? 1 : 1.7));
  for (let cell = 0; cell < distances.length; cell++) {
    if (cell % (20 * CELLS_A_SLICE) === 0) yield;
    if (distances[cell] < 0) continue;
    const x = Math.round(left + scale * drawing.centres[2 * cell] - side / 2);
    const y = Math.round(top + scale * drawing.centres[2 * cell + 1] - side / 2);
    const colour = palette[shadeOf(cell)];
    for (let row = Math.max(y, 0); row < Math.min(y + side, height); row++) {
      for (let column = Math.max(x, 0); column < Math.min(x + side, width); column++) {
        pixels[row * width + column] = colour;
      }
    }
  }
  const layer = scratch(width, height);
  layer.putImageData(image, 0, 0);
  context.drawImage(layer.canvas, 0, 0);
}
