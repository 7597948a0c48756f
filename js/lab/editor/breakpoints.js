// The lines at which a student wants to pause. The editor sets them, and others may read them.

import { Store } from "../../store.js";

/** @type {Map<string, Store<number[]>>} */
const stores = new Map();

/**
 * @param {string} slot a draft's
 * @returns {Store<number[]>} lines from 1, ascending. It is the same store for the whole visit.
 */
export function breakpointsOf(slot) {
  const store = stores.get(slot) ?? new Store(/** @type {number[]} */ ([]));
  stores.set(slot, store);
  return store;
}
