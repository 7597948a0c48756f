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

  /**
   * @param {string} kind
   * @param {number} version of the record's format. Each version has keys of its own, so an old
   *   copy of the site cannot write over what a newer one saved.
   * @param {string} name
   */
  constructor(kind, version, name) {
    this.#key = keyOf(kind, version, name);
  }

  /** @returns {Record<string, any>} empty if nothing is saved, or storage is blocked */
  read() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "") ?? {};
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
      if (record) localStorage.setItem(this.#key, JSON.stringify(record));
      else localStorage.removeItem(this.#key);
      return "";
    } catch (error) {
      return whyNotSaved(error);
    }
  }
}
