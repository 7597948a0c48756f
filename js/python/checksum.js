// Shows whether something that was stored has come back changed.

/** @type {(sum: number, word: number) => number} */
const mixed = (sum, word) => Math.imul(((sum << 5) | (sum >>> 27)) ^ word, 0x9e3779b1);

/**
 * A word at a time, to be quick over 20 MB. Plain http is not offered `crypto.subtle`.
 * @param {{ buffer: ArrayBufferLike, byteLength: number }[]} arrays each at its buffer's start
 */
export function checksum(...arrays) {
  let sum = 0;
  for (const { buffer, byteLength } of arrays) {
    const words = new Int32Array(buffer, 0, byteLength >> 2);
    for (let at = 0; at < words.length; at++) sum = mixed(sum, words[at]);
    const rest = new Uint8Array(buffer, words.byteLength, byteLength % 4);
    sum = rest.reduce(mixed, mixed(sum, byteLength));
  }
  return sum;
}
