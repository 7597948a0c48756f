// The page's side of the worker: starts Python when it is needed, and again after a failure.

import { Store } from "../ui/store.js";
import { loadAsset, startWorker } from "./assets.js";
import { Python } from "./python.js";

/**
 * @typedef {{ doing: string, share: number | null }} Progress
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] cancels the call
 * @property {(progress: Progress) => void} [onProgress]
 * @property {Record<string, Blob>} [files] a user's files: more arguments, which arrive as paths
 *   for `read_user_file` and last as long as the call
 */

/** How far Python is with starting; null when it is not starting. */
export const starting = new Store(/** @type {Progress | null} */ (null));

/** @typedef {(name: string) => Promise<Blob | undefined>} FindFile */
/** @type {Map<string, FindFile>} */
const folders = new Map();

/**
 * Answers Python's `page_file("folder/name")` from somewhere other than the site. A file that is
 * not found arrives empty.
 * @param {string} folder
 * @param {FindFile} find
 */
export function serveFolder(folder, find) {
  folders.set(folder, find);
}

/** @type {Python | undefined} */
let python;

/**
 * Calls a function in mazeladder.bridge. Rejects with a Refusal or a Failure.
 * @param {string} name such as "maze.show"
 * @param {object} args by name
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export function callPython(name, args, options = {}) {
  if (!python || python.failure) {
    python = new Python({
      startWorker: () => startWorker("worker.js"),
      loadAsset,
      folders,
      onStarting: (progress) => starting.set(progress),
    });
  }
  return python.call(name, args, options);
}
