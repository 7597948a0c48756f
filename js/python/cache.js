// Work that an earlier visit did, kept only to save time. Another release's counts as absent.

import { createStore, delMany, get, set, update } from "idb-keyval";

const database = createStore("mazeladder-cache-v1", "records");
// Python's memory also depends on what the browser can do.
const STAMP = `${RELEASE} ${navigator.userAgent}`;
const PATIENCE_MILLISECONDS = 2000;

/**
 * The latest few things of one kind. It never fails, and never keeps a caller waiting long.
 * @template T
 */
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
   * @returns {Promise<T | undefined>}
   */
  async recall(name) {
    try {
      const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
      const { stamp, thing } = await Promise.race([get([this.#kind, name], database), tooLate]);
      return stamp === STAMP ? thing : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {T} thing
   */
  async keep(name, thing) {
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
        set([this.#kind, name], { stamp: STAMP, thing }, database),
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
