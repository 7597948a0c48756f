// A student's code for one exercise or bug, saved as it is typed.

import { tr } from "../messages.js";
import { Store } from "../store.js";
import { Note } from "../ui/note.js";

const VERSION = 1;
const MOST_EARLIER = 20;

/**
 * @typedef {object} Work
 * @property {string} code
 * @property {string[]} earlier code that was replaced as a whole, newest first
 * @property {string} [warning] why this is not in storage
 */

/** @type {Map<string, Work>} What the browser would not keep lasts for this visit. */
const unsaved = new Map();

export class Draft {
  #note;

  /**
   * @param {string} slot
   * @param {string} starter
   */
  constructor(slot, starter) {
    this.slot = slot;
    this.#note = new Note("lab", VERSION, slot);
    this.starter = starter;
    /** @type {Store<Work>} */
    this.state = new Store(this.#read() ?? { code: starter, earlier: [] });
  }

  /**
   * Shows here what is typed in other tabs, so that neither writes over the other's work.
   * @returns {() => void} stops
   */
  follow() {
    const catchUp = () => this.state.set(this.#read() ?? this.state.value);
    const types = ["storage", "pageshow", "focus"];
    for (const type of types) addEventListener(type, catchUp);
    return () => {
      for (const type of types) removeEventListener(type, catchUp);
    };
  }

  /** @param {string} code */
  type = (code) => {
    if (code !== this.state.value.code) this.#write(code, this.state.value.earlier);
  };

  /**
   * Puts other code in place of this, which `bringBack` can fetch again.
   * @param {string} code
   */
  replace(code) {
    this.#write(code, [this.state.value.code, ...this.state.value.earlier]);
  }

  /** The present code goes to the back of the line, so this loses nothing either. */
  bringBack() {
    const { code, earlier } = this.state.value;
    this.#write(earlier[0], [...earlier.slice(1), code]);
  }

  /** @returns {Work | undefined} */
  #read() {
    if (unsaved.has(this.slot)) return unsaved.get(this.slot);
    const { code, earlier } = this.#note.read();
    const isWhole =
      Array.isArray(earlier) && [code, ...earlier].every((text) => typeof text === "string");
    return isWhole ? { code, earlier } : undefined;
  }

  /**
   * @param {string} code
   * @param {string[]} others
   */
  #write(code, others) {
    const worthKeeping = [...new Set(others)].filter((text) => text !== this.starter);
    /** @type {Work} */
    const work = { code, earlier: worthKeeping.slice(0, MOST_EARLIER) };
    const cause = this.#note.write(work);
    unsaved.delete(this.slot);
    if (cause) {
      work.warning = [cause, tr("To keep them, use Download under More options.")].join(" ");
      unsaved.set(this.slot, work);
    }
    this.state.set(work);
  }
}
