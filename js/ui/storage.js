// Things that the user keeps in this browser, such as word lists.

import { createStore, del, entries, set } from "idb-keyval";
import { Store } from "../store.js";
import { whyNotSaved } from "./not-saved.js";
import { askToPersist } from "./persist.js";

/**
 * Records of one kind. Each is written alone, so two tabs cannot undo each other's work. What the
 * browser will not keep stays in memory for this visit.
 * @template {object} T
 */
export class Shelf {
  /** By key. Other tabs' changes appear here too. */
  records = new Store(/** @type {Map<string, T>} */ (new Map()));
  /** A sentence for the user, while some change is only in memory. */
  warning = new Store("");
  /** How many records are damaged, or in another version's format. They are left untouched. */
  unreadable = new Store(0);
  /** @type {Map<string, T>} */
  #stored = new Map();
  /** @type {Map<string, T | null>} Changes that are not in storage. Null is a deletion. */
  #unsaved = new Map();
  #turn = Promise.resolve();
  #version;
  #isWhole;
  #database;
  #otherTabs;

  /**
   * @param {string} name
   * @param {number} version of the records' format
   * @param {(record: any, key: unknown) => boolean} isWhole
   */
  constructor(name, version, isWhole) {
    const fullName = `mazeladder-${name}`; // Other sites may share this origin.
    this.#version = version;
    this.#isWhole = isWhole;
    this.#database = createStore(fullName, "records");
    this.#otherTabs = new BroadcastChannel(fullName);
    this.#otherTabs.onmessage = () => this.refresh();
  }

  /** Reads what is stored. Call it before first showing `records`. */
  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /** @param {string} key */
  async get(key) {
    await this.refresh();
    return this.records.value.get(key);
  }

  /**
   * Never fails: `warning` says if the record will not outlast this visit.
   * @param {string} key
   * @param {T} record
   */
  put(key, record) {
    askToPersist();
    return this.#change(key, record);
  }

  /** @param {string} key */
  delete(key) {
    return this.#change(key, null);
  }

  /**
   * @param {string} key
   * @param {T | null} record
   */
  #change(key, record) {
    return this.#inTurn(async () => {
      if (record || this.#stored.has(key)) this.#unsaved.set(key, record);
      else this.#unsaved.delete(key);
      let warning = "";
      // The latest goes first: a deletion may make room for what did not fit before.
      for (const [each, change] of [...this.#unsaved].reverse()) {
        try {
          if (change) await set(each, { version: this.#version, record: change }, this.#database);
          else await del(each, this.#database);
          this.#unsaved.delete(each);
        } catch (error) {
          warning = whyNotSaved(error);
        }
      }
      this.warning.set(warning);
      this.#otherTabs.postMessage("changed");
      await this.#read();
    });
  }

  async #read() {
    try {
      const all = await entries(this.#database);
      const ours = all.filter(
        ([key, value]) => value?.version === this.#version && this.#isWhole(value.record, key),
      );
      this.unreadable.set(all.length - ours.length);
      this.#stored = new Map(ours.map(([key, value]) => [String(key), value.record]));
    } catch {
      // Storage is blocked. The user is told if they try to keep something.
    }
    const records = new Map(this.#stored);
    for (const [key, change] of this.#unsaved) {
      if (change) records.set(key, change);
      else records.delete(key);
    }
    this.records.set(records);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#turn = this.#turn.then(work);
    return this.#turn;
  }
}
