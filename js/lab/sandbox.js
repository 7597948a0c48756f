// Runs a student's code. Each call has a Python of its own, so that no run can spoil the next.

import { tr } from "../messages.js";
import { loadAsset } from "../python/assets.js";
import { Failure } from "../python/failure.js";
import { Python } from "../python/python.js";
import { walledWorker } from "./sandbox-frame.js";

/** @typedef {import("../python/client.js").CallOptions} CallOptions */

const MOST_MEMORY = 512 * 2 ** 20;
// Python counts the work. These are for what it cannot count, and leave room for a slow machine.
const MOST_SILENT_SECONDS = 20;
const MOST_SECONDS = 300;
const SERVED = ["worker.js", "python.wasm", "python.data", "python-rest.data", "python-lab.data"];

/** The student's Python was killed, or died. */
export class Killed extends Error {
  /**
   * @param {string} kind of finding
   * @param {string} symptom
   * @param {number} line or 0
   */
  constructor(kind, symptom, line) {
    super(symptom);
    this.finding = { kind, call: "", symptom, causes: [], line, message: symptom };
  }
}

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const loaded = new Map();

/** @param {string} name */
async function copyOfAsset(name) {
  if (!SERVED.includes(name))
    throw new Failure(tr("Code in the Lab cannot open the site's files."));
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
      this.python.noteAlive();
      if (typeof event.data === "number") this.#line = Math.max(0, event.data | 0);
      else {
        try {
          worker.onmessage?.(event);
        } catch {
          this.python.stop(tr("It sent a message that the page cannot read."));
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
    onProgress?.({ doing: tr("Starting Python"), share: null });
    await this.ready;
    onProgress?.({ doing: tr("Running"), share: null });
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
      throw isStuck ? unfinished(this.#line) : died(this.#line, String(Object(error).cause));
    } finally {
      clearInterval(watchdog);
    }
  }

  close() {
    this.python.stop(tr("It was closed."));
  }
}

/** @param {number} line */
function unfinished(line) {
  const symptom = line
    ? tr(
        "It was still busy at line {line} when time ran out, so it is not known whether the code is right.",
        { line },
      )
    : tr("It was still busy when time ran out, so it is not known whether the code is right.");
  return new Killed("unfinished", symptom, line);
}

/**
 * @param {number} line
 * @param {string} failure in the browser's or Python's own words
 */
function died(line, failure) {
  // Python counts deep calls itself. Freeing a very long chain of objects also fills the stack.
  if (/call stack|recursion/i.test(failure)) {
    const symptom = tr(
      "Its calls or its data were nested too deep for this browser, so it is not known whether the code is right.",
    );
    return new Killed("unfinished", symptom, line);
  }
  if (/memory/i.test(failure)) {
    const symptom = line
      ? tr("It ran out of memory at line {line}.", { line })
      : tr("It ran out of memory.");
    return new Killed("memory", symptom, line);
  }
  const symptom = line
    ? tr("It made Python itself stop at line {line}. The next run starts afresh.", { line })
    : tr("It made Python itself stop. The next run starts afresh.");
  return new Killed("error", symptom, line);
}

/** @type {Sandbox | undefined} */
let spare;

/** Gets a Python ready for the next call. */
export function warmSandbox() {
  if (!spare || spare.python.failure) spare = new Sandbox();
  return spare;
}

/**
 * If the code has to be killed, rejects with Killed.
 * @template {"lab_sandbox.run" | "lab_sandbox.check" | "lab_sandbox.make_maze"} N
 * @param {N} name
 * @param {Py.Calls[N]["args"]} args by name
 * @param {CallOptions} [options] aborting the signal is Stop
 * @returns {Promise<Py.Calls[N]["reply"]>} unless the code has tampered with it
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
