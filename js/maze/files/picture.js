// A picture file as one byte of grey for each pixel, for Python to find a maze in.

import { openImage } from "../../ui/open-image.js";
import { scratch } from "../../ui/scratch-canvas.js";

const MOST_PIXELS = 16_000_000;

/**
 * @param {File} file
 * @returns {Promise<{ file: Blob, picture_width: number }>}
 */
export async function greysOf(file) {
  const image = await openImage(file);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const context = scratch(width, height);
  context.fillStyle = "#fff"; // What is see-through is paper.
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const greys = new Uint8Array(width * height);
  // By its brightest part a colour counts as light, so a solution in red or blue is no wall.
  for (let at = 0; at < greys.length; at++) {
    greys[at] = Math.max(data[4 * at], data[4 * at + 1], data[4 * at + 2]);
  }
  return { file: new Blob([greys]), picture_width: width };
}
