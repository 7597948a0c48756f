// A student's code for one exercise or bug, saved as it is typed.

import { tr } from "../messages.js";
import { Store } from "../store.js";
import { Note, namesOfNotes } from "../ui/note.js";
import { askToPersist } from "../ui/persist.js";

const VERSION = 1;
const MOST_EARLIER = 20;

/**
 * @typedef {object} Work
 * @property {string} code
 * @property {string[]} earlier code that was replaced as a whole, newest first
 * @property {string} [link] that the code came in, if it did
 * @property {number} [changed] when such code was last changed
 * @property {string} [warning] why this is not in storage
 */

/**
 * @param {string} slot
 * @returns {Work | undefined}
 */
export function savedWork(slot) {
  const note = new Note("lab", VERSION, slot);
  const { code, earlier, link, changed } = note.read();
  const isWhole =
    Array.isArray(earlier) && [code, ...earlier].every((text) => typeof text === "string");
  const isLinked = typeof link === "string" && link.startsWith("#/lab?");
  const warning =
    note.warning && [note.warning, tr("To keep them, use Download under More options.")].join(" ");
  return isWhole ? { code, earlier, warning, ...(isLinked && { link, changed }) } : undefined;
}

/** Code from links that has been worked on, the latest first. */
export function workFromLinks() {
  return namesOfNotes("lab", VERSION)
    .flatMap((slot) => {
      const work = slot.includes("-shared-") && savedWork(slot);
      return work ? [{ slot, ...work }] : [];
    })
    .sort((a, b) => (b.changed ?? 0) - (a.changed ?? 0));
}

/**
 * Whether a challenge, or code from a link, has been worked on.
 * @param {string} exercise
 */
export function hasPractised(exercise) {
  const practice = new RegExp(`^${exercise}-(bug|shared)-`);
  return namesOfNotes("lab", VERSION).some((slot) => practice.test(slot));
}

export class Draft {
  #link;
  #note;

  /**
   * @param {string} slot
   * @param {string} starter
   * @param {string} [link] that holds the starter
   */
  constructor(slot, starter, link) {
    this.#link = link;
    this.slot = slot;
    this.#note = new Note("lab", VERSION, slot);
    this.starter = starter;
    /** @type {Store<Work>} */
    this.state = new Store(savedWork(this.slot) ?? { code: starter, earlier: [] });
  }

  /**
   * Shows here what is typed in other tabs or restored, so that nothing writes over it.
   * @returns {() => void} stops
   */
  follow() {
    const catchUp = () => this.state.set(savedWork(this.slot) ?? { ...this.state.value });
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

  /**
   * @param {string} code
   * @param {string[]} others
   */
  #write(code, others) {
    const worthKeeping = [...new Set(others)].filter((text) => text && text !== this.starter);
    // A backup may have brought more than the usual number.
    const most = Math.max(MOST_EARLIER, this.state.value.earlier.length);
    /** @type {Work} */
    const work = { code, earlier: worthKeeping.slice(0, most) };
    if (this.#link) Object.assign(work, { link: this.#link, changed: Date.now() });
    this.#note.write(work);
    askToPersist();
    this.state.set(savedWork(this.slot) ?? work);
  }
}
