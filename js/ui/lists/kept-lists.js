// The user's own word lists, each kept under the fingerprint of its words.

import { useLayoutEffect } from "preact/hooks";
import { serveFolder } from "../../python/client.js";
import { useStore } from "../../store.js";
import { download } from "../download.js";
import { Shelf } from "../storage.js";

/** @typedef {{ key: string, name: string, count: number, text: Blob }} KeptList */

/** @type {Shelf<KeptList>} */
export const shelf = new Shelf(
  "word-lists",
  1,
  (list, key) =>
    list?.key === key &&
    typeof list.name === "string" &&
    Number.isInteger(list.count) &&
    list.text instanceof Blob,
);

serveFolder("lists", async (key) => (await shelf.get(key))?.text);

/**
 * @param {string} name
 * @param {Py.Entries} words
 */
export async function keepList(name, { key, count, text }) {
  // The browser leaves a Blob on disk until it is read, so long lists cost nothing to show.
  const list = { key, name, count, text: new Blob([text], { type: "text/plain" }) };
  await shelf.put(key, list);
  return list;
}

/** @param {KeptList} list The mark at the start tells Excel and Notepad that it is UTF-8. */
export function exportList({ name, text }) {
  download(`${name}.txt`, new Blob(["\ufeff", text], { type: "text/plain" }));
}

/** In the order of their names. */
export function useKeptLists() {
  useLayoutEffect(() => void shelf.refresh(), []);
  const lists = [...useStore(shelf.records).values()];
  return lists.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}
