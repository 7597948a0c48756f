// A copy of Python's memory, taken before its first call. Starting from it skips every import.
// Only the worker looks inside one, so the page is never held up by it.

import { checksum } from "./checksum.js";

/** @typedef {{ memory: Blob, sum: number }} MemoryImage */

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {() => MemoryImage} does the rest of the work, which can wait
 */
export function takeImage(pyodide) {
  const words = new Int32Array(pyodide.makeMemorySnapshot().buffer);
  return () => {
    // A third of it is zeros at the end, which new memory has anyway.
    let count = words.length;
    while (words[count - 1] === 0) count--;
    const used = /** @type {Int32Array<ArrayBuffer>} */ (words.subarray(0, count));
    return { memory: new Blob([used]), sum: checksum(used) };
  };
}

/**
 * Rejects if it is damaged.
 * @param {MemoryImage} image
 */
export async function readImage({ memory, sum }) {
  const bytes = new Uint8Array(await memory.arrayBuffer());
  if (checksum(bytes) !== sum) throw new Error("The memory image is damaged.");
  return bytes;
}
