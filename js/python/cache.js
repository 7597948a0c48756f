// Work that an earlier visit did, kept only to save time. Whatever is doubtful counts as absent.

import { createStore, delMany, get, set, update } from "idb-keyval";

/** @typedef {Uint8Array<ArrayBuffer>[]} Parts or typed arrays of other kinds */

const database = createStore("mazeladder-cache-v1", "records");
// Python's memory also depends on what the browser can do.
const STAMP = `${RELEASE} ${navigator.userAgent}`;
const PATIENCE_MILLISECONDS = 2000;

/** The latest few things of one kind. It never fails, and never keeps a caller waiting long. */
export class Cache {
  #kind;
  #most;

  /**
   * @param {string} kind
   * @param {number} most how many are kept
   */
  constructor(kind, most) {
    this.#kind = kind;
    this.#most = most;
  }

  /**
   * @param {string} name
   * @returns {Promise<Parts | undefined>}
   */
  async recall(name) {
    try {
      const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
      const { stamp, sum, parts } = await Promise.race([
        get([this.#kind, name], database),
        tooLate,
      ]);
      return stamp === STAMP && sum === checksum(parts) ? parts : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {Parts} parts
   */
  async keep(name, parts) {
    /** @type {string[]} */
    let oldest = [];
    /** @param {string[]} [names] */
    const withNewest = (names = []) => {
      const newestFirst = [...new Set([name, ...names])];
      oldest = newestFirst.splice(this.#most);
      return newestFirst;
    };
    try {
      await Promise.all([
        update(this.#kind, withNewest, database),
        set([this.#kind, name], { stamp: STAMP, sum: checksum(parts), parts }, database),
      ]);
      await this.forget(...oldest);
    } catch {
      // Storage is blocked or full, so the next visit will do the work again.
    }
  }

  /** @param {string[]} names */
  async forget(...names) {
    const keys = names.map((name) => [this.#kind, name]);
    try {
      await delMany(keys, database);
    } catch {
      // Then nothing can be recalled either.
    }
  }
}

/**
 * A word at a time, to be quick over 20 MB. Plain http is not offered `crypto.subtle`.
 * @param {Parts} parts
 */
export function checksum(parts) {
  let sum = 0;
  for (const { buffer, byteLength } of parts) {
    const words = new Int32Array(buffer, 0, byteLength >> 2);
    for (let at = 0; at < words.length; at++) sum = mixed(sum, words[at]);
    sum = new Uint8Array(buffer, words.byteLength).reduce(mixed, mixed(sum, byteLength));
  }
  return sum;
}

/** @type {(sum: number, word: number) => number} */
const mixed = (sum, word) => Math.imul(((sum << 5) | (sum >>> 27)) ^ word, 0x9e3779b1);
