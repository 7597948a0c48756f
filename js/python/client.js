// The page's side of the worker: starts Python when it is needed, and again after a failure.

import { Store } from "../store.js";
import { loadAsset, startWorker } from "./assets.js";
import { Python } from "./python.js";

/**
 * @typedef {{ doing: string, share: number | null }} Progress
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] cancels the call
 * @property {(progress: Progress) => void} [onProgress]
 * @typedef {keyof Py.Calls} CallName
 */

/**
 * Python's own arguments for a call, with no others.
 * @template {CallName} N
 * @template A
 * @typedef {A & Record<Exclude<keyof A, keyof Py.Calls[N]["args"]>, never>} Arguments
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
 * @template {CallName} N
 * @template {Py.Calls[N]["args"]} A
 * @param {N} name such as "maze.show"
 * @param {Arguments<N, A>} args by name
 * @param {CallOptions} [options]
 * @returns {Promise<Py.Calls[N]["reply"]>}
 */
export function callPython(name, args, options = {}) {
  return startPython().call(name, args, options);
}

/** A call does this itself. Doing it sooner saves that call some of the wait. */
export function startPython() {
  if (!python || python.failure) {
    python = new Python({
      startWorker: () => startWorker("worker.js"),
      loadAsset,
      folders,
      isTrusted: true,
      onStarting: (progress) => starting.set(progress),
    });
  }
  return python;
}
