// One small record in localStorage. Unlike a Shelf it is written at once, so it outlasts a reload
// straight after a key press.
import { whyNotSaved } from "./not-saved.js";

/**
 * The names of all the saved notes of one kind.
 * @param {string} kind
 * @param {number} version
 */
export function namesOfNotes(kind, version) {
  const start = keyOf(kind, version, "");
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  } catch {
    return [];
  }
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

  /** @returns {Record<string, any>} empty if nothing is saved, or storage is blocked */
  read() {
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
      return "";
    } catch (error) {
      return whyNotSaved(error);
    }
  }
}

/** A note that lasts for this visit even if the browser will not keep it. */
export class NoteInMind extends Note {
  /** @type {Record<string, any> | undefined} */
  #unsaved;

  read() {
    return this.#unsaved ?? super.read();
  }

  /** @param {object | null} record */
  write(record) {
    const why = super.write(record);
    this.#unsaved = why ? (record ?? {}) : undefined;
    return why;
  }
}
