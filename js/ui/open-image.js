// A user's picture file, ready to be drawn.

import catalogue from "../../build/catalogue.json";
import { Refusal } from "../python/failure.js";

/** @param {File} file */
export async function openImage(file) {
  const { largestFile } = catalogue.maze;
  if (file.size > largestFile) {
    const message = `That picture is too large. The limit is ${largestFile / 1e6} MB.`;
    throw new Refusal({ message });
  }
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    const message = `“${file.name}” is not a picture that can be read. Try a PNG or JPEG.`;
    throw new Refusal({ message });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}
