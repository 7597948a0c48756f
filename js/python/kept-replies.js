// Python's replies to recent links. On a later visit, one stands in until Python has given its own.

import { Cache } from "./cache.js";
import { checksum } from "./checksum.js";
import { language } from "./language.js";

const MOST_LINKS = 24;
const MOST_BYTES = 1_000_000; // A maze of a little over 100x100.

/** @template {object} Reply */
export class KeptReplies {
  /** @type {Cache<{ reply: Reply, sum: number }>} */
  #cache;
  /** @type {{ link: string, reply: Reply, sum: number } | undefined} */
  #recalled;

  /** @param {string} kind */
  constructor(kind) {
    this.#cache = new Cache(kind, MOST_LINKS);
  }

  /** @param {string} link that the visit began with */
  async recall(link) {
    const kept = await this.#cache.recall(`${language} ${link}`);
    if (kept?.reply && kept.sum === sumOf(kept.reply)) this.#recalled = { ...kept, link };
    return this.recalled(link);
  }

  /** @param {string} link */
  recalled(link) {
    return this.#recalled?.link === link ? this.#recalled.reply : undefined;
  }

  /**
   * @param {Reply} reply
   * @param {string[]} links that always give it
   * @returns {Reply} the recalled one if it is the same, so that what is on screen goes on
   */
  keep(reply, links) {
    const shown = this.#recalled;
    this.#recalled = undefined;
    if (bytesIn(reply) > MOST_BYTES) return reply;
    const sum = sumOf(reply);
    for (const link of new Set(links)) this.#cache.keep(`${language} ${link}`, { reply, sum });
    return shown?.sum === sum ? shown.reply : reply;
  }
}

/** @type {(value: any) => number} Of its arrays. */
const bytesIn = (value) => {
  if (typeof value !== "object" || value === null) return 0;
  return value.byteLength ?? Object.values(value).reduce((sum, each) => sum + bytesIn(each), 0);
};

/** @param {object} reply */
function sumOf(reply) {
  const text = JSON.stringify(reply, (_, each) =>
    ArrayBuffer.isView(each) ? checksum(each) : each,
  );
  return checksum(new TextEncoder().encode(text));
}
