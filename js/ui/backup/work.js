// Where each kind of the user's work is stored. Python checks and merges it, in `backup/`.

import { Store } from "../../store.js";
import { shelf } from "../lists/kept-lists.js";
import { Note, namesOfNotes, retryUnsavedNotes } from "../note.js";
import { askToPersist } from "../persist.js";

/**
 * @typedef {Record<string, any>} Records by name
 * @typedef {{ read: () => Records | Promise<Records>, write: (name: string, record: any) => unknown }} Place
 */

/** Counts the times that work was restored, so that a game on screen can be taken up afresh. */
export const restores = new Store(0);

/** @type {(note: Note) => Place} */
const inOneNote = (note) => ({
  read: () => note.read(),
  write: (name, record) => note.write({ ...note.read(), [name]: record }),
});

/** @type {(kind: string, version: number) => Place} */
const inANoteEach = (kind, version) => ({
  read: () =>
    Object.fromEntries(
      namesOfNotes(kind, version).map((name) => [name, new Note(kind, version, name).read()]),
    ),
  write: (name, record) => new Note(kind, version, name).write(record),
});

/** @type {Place} */
const onTheShelf = {
  async read() {
    await shelf.refresh();
    /** @type {Records} */
    const lists = {};
    for (const { key, name, text } of shelf.records.value.values()) {
      lists[key] = { name, text: await text.text().catch(() => "") }; // The disk may have lost it.
    }
    return lists;
  },
  write: (key, { name, count, text }) =>
    shelf.put(key, { key, name, count, text: new Blob([text], { type: "text/plain" }) }),
};

/** @type {Record<string, Place>} */
const PLACES = {
  lists: onTheShelf,
  drafts: inANoteEach("lab", 1),
  passed: inOneNote(new Note("lab-passed", 1, "answers")),
  stars: inOneNote(new Note("stars", 1, "all")),
  mazeGames: inOneNote(new Note("maze-games", 1, "all")),
  ladderGames: inANoteEach("ladder-game", 1),
};

/** @returns {Promise<string>} JSON */
export async function readWork() {
  /** @type {Record<string, Records>} */
  const work = {};
  for (const [part, place] of Object.entries(PLACES)) work[part] = await place.read();
  return JSON.stringify(work);
}

/**
 * @param {Record<string, Records>} changes
 * @returns {Promise<string>} why some work will not outlast this visit, or empty if all will
 */
export async function storeWork(changes) {
  const writes = Object.entries(PLACES).flatMap(([part, place]) =>
    Object.entries(changes[part]).map(([name, record]) => place.write(name, record)),
  );
  const warning = retryUnsavedNotes();
  if (writes.length) {
    askToPersist();
    // The browser tells only the other tabs. The editor and the stars in this one listen too.
    dispatchEvent(new Event("storage"));
    restores.set(restores.value + 1);
  }
  await Promise.all(writes);
  return warning || shelf.warning.value;
}
