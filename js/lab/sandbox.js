// Runs a student's code. Each call has a Python of its own, so that no run can spoil the next.

import { loadAsset } from "../python/assets.js";
import { Failure } from "../python/failure.js";
import { Python } from "../python/python.js";
import { walledWorker } from "./sandbox-frame.js";

/** @typedef {import("../python/client.js").CallOptions} CallOptions */

const MOST_MEMORY = 512 * 2 ** 20;
const MOST_SILENT_SECONDS = 6; // Python's own limit on one case is at most four.
const MOST_SECONDS = 60;
const SERVED = ["worker.js", "python.wasm", "python.data", "python-rest.zip"];

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const loaded = new Map();

/** @param {string} name */
async function copyOfAsset(name) {
  if (!SERVED.includes(name)) throw new Failure("Code in the Lab cannot open the site's files.");
  const loading = loaded.get(name) ?? loadAsset(name);
  loaded.set(name, loading);
  loading.catch(() => loaded.delete(name));
  return (await loading).slice();
}

/** A Python that is good for one call. */
class Sandbox {
  /** As bridge/lab_watch.py last reported it. */
  #line = 0;
  #silentSeconds = 0;

  constructor() {
    this.python = new Python({
      startWorker: () => this.#startWorker(),
      loadAsset: copyOfAsset,
      mostMemory: MOST_MEMORY,
    });
    this.ready = this.python.call("lab_watch.start", {}, {});
    this.ready.catch(() => this.close()); // The call that waits for it says why.
  }

  async #startWorker() {
    const { port, close } = walledWorker(new TextDecoder().decode(await copyOfAsset("worker.js")));
    /** @type {import("../python/python.js").Remote} */
    const worker = { postMessage: port.postMessage.bind(port), terminate: close, onmessage: null };
    port.onmessage = (event) => {
      this.#silentSeconds = 0;
      if (typeof event.data === "number") this.#line = event.data;
      else {
        try {
          worker.onmessage?.(event);
        } catch {
          this.python.stop("It sent a message that the page cannot read.");
        }
      }
    };
    return worker;
  }

  /**
   * @param {string} name
   * @param {object} args
   * @param {CallOptions["onProgress"]} onProgress
   */
  async call(name, args, onProgress) {
    onProgress?.({ doing: "Starting Python", share: null });
    await this.ready;
    onProgress?.({ doing: "Running", share: null });
    let seconds = 0;
    let isStuck = false;
    // Counting ticks, not reading the clock, so that a laptop's sleep is not taken for silence.
    const watchdog = setInterval(() => {
      isStuck = ++this.#silentSeconds > MOST_SILENT_SECONDS || ++seconds > MOST_SECONDS;
      if (isStuck) this.close();
    }, 1000);
    try {
      return await this.python.call(name, args, { onProgress });
    } catch (error) {
      if (error !== this.python.failure) throw error;
      const message = isStuck ? whyStuck(this.#line) : whyDead(this.#line, String(error));
      throw Object.assign(new Error(message), { line: Math.abs(this.#line) || null });
    } finally {
      clearInterval(watchdog);
    }
  }

  close() {
    this.python.stop("It was closed.");
  }
}

/** @param {number} line */
const at = (line) => (line ? ` at line ${Math.abs(line)}` : "");

/** @param {number} line */
function whyStuck(line) {
  const cause =
    line < 0
      ? "a loop never ends, and a bare except: in it catches the order to stop"
      : "one step takes very long, such as a huge number, an endless count or time.sleep";
  return `It was still running${at(line)}, so it was stopped. A likely cause: ${cause}.`;
}

/**
 * @param {number} line
 * @param {string} failure
 */
function whyDead(line, failure) {
  if (/call stack|recursion/i.test(failure)) {
    return `It called itself too deep${at(line)}, so it was stopped.`;
  }
  if (/memory/i.test(failure)) return `It ran out of memory${at(line)}.`;
  return `It made Python itself stop${at(line)}. The next run starts afresh.`;
}

/** @type {Sandbox | undefined} */
let spare;

/** Gets a Python ready for the next call. */
export function warmSandbox() {
  if (!spare || spare.python.failure) spare = new Sandbox();
  return spare;
}

/**
 * If the code has to be killed, rejects with an Error that is fit to show and has a `line` or null.
 * @param {string} name "lab_sandbox.run" or "lab_sandbox.check"
 * @param {object} args by name
 * @param {Omit<CallOptions, "files">} [options] aborting the signal is Stop
 * @returns {Promise<any>}
 */
export async function callSandbox(name, args, { signal, onProgress } = {}) {
  signal?.throwIfAborted();
  const sandbox = warmSandbox();
  spare = undefined;
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      sandbox.call(name, args, onProgress).then(resolve, reject);
    });
  } finally {
    sandbox.close();
    warmSandbox(); // Not sooner: starting would take time from the student's code.
  }
}
