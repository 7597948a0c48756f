// A copy of Python's memory, taken before its first call. Starting from it skips every import.

import { Cache } from "./cache.js";

const cache = new Cache("python", 1);
const NAME = "memory";

export const memoryImage = {
  recall: async () => (await cache.recall(NAME))?.[0],

  /** @param {Uint8Array<ArrayBuffer>} image */
  keep(image) {
    // A third of it is zeros at the end, which new memory has anyway.
    const words = new Int32Array(image.buffer);
    let count = words.length;
    while (words[count - 1] === 0) count--;
    cache.keep(NAME, [image.slice(0, 4 * count)]);
  },

  forget: () => cache.forget(NAME),
};
