// One small record in localStorage. Unlike a Shelf it is written at once, so it outlasts a reload
// straight after a key press.
import { whyNotSaved } from "./not-saved.js";
import { mayHoldUnsaved } from "./unsaved.js";

/**
 * What the browser would not keep, by key. It lasts for this visit, so it can still be backed up.
 * @type {Map<string, { note: Note, record: object | null, why: string }>}
 */
const unsaved = new Map();
mayHoldUnsaved(() => unsaved.size);

/**
 * The names of all the notes of one kind.
 * @param {string} kind
 * @param {number} version
 */
export function namesOfNotes(kind, version) {
  const start = keyOf(kind, version, "");
  const keys = [...new Set([...storedKeys(), ...unsaved.keys()])];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @returns {string} why some note is still not kept, or empty if all are */
export function retryUnsavedNotes() {
  return [...unsaved.values()].map(({ note, record }) => note.write(record)).find(Boolean) ?? "";
}

/** @type {(kind: string, version: number, name: string) => string} Other sites may share this origin. */
const keyOf = (kind, version, name) => `mazeladder-${kind}-v${version}-${name}`;

export class Note {
  #key;
  #storage;

  /**
   * @param {string} kind
   * @param {number} version of the record's format. Each version has keys of its own, so an old
   *   copy of the site cannot write over what a newer one saved.
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} storage the latter lasts only as long as this tab
   */
  constructor(kind, version, name, storage = "localStorage") {
    this.#key = keyOf(kind, version, name);
    this.#storage = storage;
  }

  /** A sentence for the user, while this note is only in memory. */
  get warning() {
    return unsaved.get(this.#key)?.why ?? "";
  }

  /** @returns {Record<string, any>} empty if nothing was written */
  read() {
    if (this.warning) return unsaved.get(this.#key)?.record ?? {};
    try {
      return JSON.parse(window[this.#storage].getItem(this.#key) ?? "") ?? {};
    } catch {
      return {};
    }
  }

  /**
   * @param {object | null} record null to forget it
   * @returns {string} why it was not kept, or empty if it was
   */
  write(record) {
    try {
      if (record) window[this.#storage].setItem(this.#key, JSON.stringify(record));
      else window[this.#storage].removeItem(this.#key);
      unsaved.delete(this.#key);
    } catch (error) {
      unsaved.set(this.#key, { note: this, record, why: whyNotSaved(error) });
    }
    return this.warning;
  }
}
