// A user's picture file, ready to be drawn.

import { tr } from "../messages.js";
import { Refusal } from "../python/failure.js";
import { catalogue } from "../python/language.js";

/** @param {File} file */
export async function openImage(file) {
  const { largestFile } = catalogue.maze;
  if (file.size > largestFile) {
    const message = tr("That picture is too large. The limit is {limit} MB.", {
      limit: largestFile / 1e6,
    });
    throw new Refusal({ message });
  }
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    const message = tr("“{file}” is not a picture that can be read. Try a PNG or JPEG.", {
      file: file.name,
    });
    throw new Refusal({ message });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}
