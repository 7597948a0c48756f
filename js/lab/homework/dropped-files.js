// Files and folders that are dropped anywhere on the Lab.

import { useLayoutEffect, useRef } from "preact/hooks";

/** @typedef {{ path: string, file: File }} HandedIn */

const MOST_FILES = 5000; // Enough past Python's limit for it to be the one that refuses.

/** @param {(files: Promise<HandedIn[]>) => void} onDrop */
export function useDroppedFiles(onDrop) {
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useLayoutEffect(() => {
    /** @param {DragEvent} event */
    const allow = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    /** @param {DragEvent} event */
    const drop = (event) => {
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
      const isOnEditor = event.target instanceof Element && event.target.closest(".editor");
      const isOneProgram =
        items.length === 1 && /\.(py|txt)$/i.test(items[0].getAsFile()?.name ?? "");
      if (!items.length || (isOnEditor && isOneProgram)) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current(filesIn(items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile())));
    };
    const listening = new AbortController();
    addEventListener("dragover", allow, { signal: listening.signal });
    addEventListener("drop", drop, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
}

/** @param {(FileSystemEntry | File | null)[]} waiting */
async function filesIn(waiting) {
  /** @type {HandedIn[]} */
  const found = [];
  for (const entry of waiting) {
    if (!entry || found.length > MOST_FILES) continue;
    if (entry instanceof File) {
      found.push({ path: entry.name, file: entry });
    } else if (entry.isFile) {
      const file = await new Promise((...settle) =>
        /** @type {FileSystemFileEntry} */ (entry).file(...settle),
      );
      found.push({ path: entry.fullPath.slice(1), file });
    } else if (!entry.name.startsWith(".")) {
      waiting.push(...(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
    }
  }
  return found;
}

/**
 * A browser gives a folder's entries a hundred or so at a time.
 * @param {FileSystemDirectoryEntry} folder
 */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...settle) => reader.readEntries(...settle));
    if (!some.length) return entries;
    entries.push(...some);
  }
}
