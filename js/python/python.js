// The page's side of one worker that runs Python.

import { tr } from "../messages.js";
import { Cache } from "./cache.js";
import { Failure, Refusal } from "./failure.js";
import { pythonMessages } from "./language.js";

/**
 * @typedef {import("./client.js").Progress} Progress
 * @typedef {import("./client.js").CallOptions} CallOptions
 * @typedef {Pick<Worker, "terminate"> & {
 *   postMessage: (message: unknown, transfer?: any) => void,
 *   onmessage: ((event: MessageEvent) => void) | null,
 *   onerror?: ((event: ErrorEvent) => void) | null }} Remote a worker, or what stands for one
 * @typedef {object} Host Where a Python runs, and what it may be given.
 * @property {() => Promise<Remote>} startWorker
 * @property {typeof import("./assets.js").loadAsset} loadAsset
 * @property {Map<string, import("./client.js").FindFile>} [folders]
 * @property {(progress: Progress | null) => void} [onStarting]
 * @property {number} [mostMemory] in bytes
 * @property {boolean} [isTrusted] it runs no code but ours, so its memory image may be kept
 * @typedef {object} Waiting
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(progress: Progress) => void} [onProgress]
 */

const SILENCE_SECONDS = 60;
const PULSELESS_SECONDS = 4;

/** @type {Cache<import("./memory-image.js").MemoryImage>} */
const images = new Cache("python", 1);

/** One worker, from its start to its death. */
export class Python {
  #host;
  /** @type {Map<number, Waiting>} Call 0 is the start itself. */
  #waiting = new Map();
  /** @type {Map<string, Promise<void>>} */
  #files = new Map();
  /** @type {(value?: unknown) => void} */
  #onHeard = () => {};
  #lastId = 0;
  #silentSeconds = 0;
  /** Not counted until the first beat. */
  #pulselessSeconds = Number.NEGATIVE_INFINITY;
  #watchdog = 0;
  #hasAskedForImage = false;
  /** @type {Remote | undefined} */
  #worker;
  /** @type {Failure | undefined} */
  failure;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.started = new Promise((resolve, reject) => this.#waiting.set(0, { resolve, reject }));
    this.started.catch(() => {}); // Each call reports it, but there may be none yet.
    /** Settles once the worker has its files, and needs nothing more of the page. */
    this.handedOver = new Promise((resolve) => (this.#onHeard = resolve));
    this.#start().catch((error) => this.stop(error.message));
  }

  async #start() {
    if (typeof WebAssembly !== "object")
      throw new Error(tr("This browser has WebAssembly turned off."));
    this.#host.onStarting?.({ doing: tr("Loading"), share: 0 });
    const names = ["python.wasm", "python.data"];
    const total = ASSETS[names[0]].size + ASSETS[names[1]].size;
    let received = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
      received += bytes;
      if (!this.failure)
        this.#host.onStarting?.({ doing: tr("Loading"), share: (0.9 * received) / total });
    };
    const [worker, messages, image, [wasm, zip]] = await Promise.all([
      this.#startWorker(),
      pythonMessages(),
      images.recall("memory"),
      Promise.all(names.map((name) => this.#host.loadAsset(name, count))),
    ]);
    if (this.failure) return;
    this.#host.onStarting?.({ doing: tr("Starting Python"), share: 0.9 });
    const { mostMemory, isTrusted } = this.#host;
    worker.postMessage({ type: "start", wasm, zip, image, messages, mostMemory, isTrusted }, [
      wasm.buffer,
      zip.buffer,
    ]);
    // Counting ticks, not reading the clock, so that a laptop's sleep is not taken for silence.
    this.#watchdog = window.setInterval(() => {
      this.#silentSeconds = this.#waiting.size ? this.#silentSeconds + 1 : 0;
      if (this.#silentSeconds > SILENCE_SECONDS) this.stop(tr("It gave no answer for a minute."));
      if (++this.#pulselessSeconds > PULSELESS_SECONDS) this.stop(tr("The browser ended it."));
    }, 1000);
  }

  async #startWorker() {
    const worker = await this.#host.startWorker();
    if (this.failure) worker.terminate();
    this.#worker = worker;
    worker.onmessage = ({ data, ports: [pulse] }) => {
      this.#onHeard();
      if (pulse) pulse.onmessage = () => (this.#pulselessSeconds = 0);
      else if (!data.image) this.#receive(data);
      else if (this.#host.isTrusted) images.keep("memory", data.image);
    };
    worker.onerror = (event) => this.stop(event.message || tr("The file worker.js did not load."));
    return worker;
  }

  /** @param {{ started?: true, crashed?: string, unreadable?: string, id: number, reply: string, buffers: unknown[] }} message */
  #receive({ started, crashed, unreadable, id, reply, buffers }) {
    this.#silentSeconds = 0;
    if (crashed !== undefined) return this.stop(crashed || tr("The file worker.js did not load."));
    if (unreadable === "python.data") return this.stop(tr("The file python.data is damaged."));
    if (started) this.#host.onStarting?.(null);
    const call = this.#waiting.get(started ? 0 : id);
    if (!call) return;
    if (started || unreadable) {
      this.#waiting.delete(started ? 0 : id);
      const message = tr("That file cannot be read. It may be a folder, or it may have moved.");
      return started ? call.resolve({}) : call.reject(new Refusal({ message }));
    }
    const { progress, error, ...answer } = revive(reply, buffers);
    if (progress) return call.onProgress?.(progress);
    this.#waiting.delete(id);
    if (error) call.reject(new Refusal(error));
    else call.resolve(answer);
    if (this.#host.isTrusted && !this.#hasAskedForImage) {
      this.#hasAskedForImage = true;
      // Packing a new image any sooner would hold up the drawing of this first reply.
      setTimeout(() => this.#worker?.postMessage({ type: "image" }));
    }
  }

  /** For a host that has signs of life besides replies. */
  noteAlive() {
    this.#silentSeconds = 0;
  }

  /** @param {string} why */
  stop(why) {
    if (this.failure) return;
    const message = this.#waiting.has(0)
      ? tr("Python could not start. {why}", { why })
      : tr("Python stopped. {why}", { why });
    this.failure = new Failure(message, { cause: why });
    this.#worker?.terminate();
    this.#onHeard();
    // In case the image was to blame. Until the worker has had it, it cannot be.
    if (this.#host.isTrusted && this.#watchdog) images.forget("memory");
    clearInterval(this.#watchdog);
    this.#host.onStarting?.(null);
    for (const call of this.#waiting.values()) call.reject(this.failure);
  }

  /** @param {string} name of an asset, or of a file in a served folder */
  async #provide(name) {
    /** @param {Uint8Array<ArrayBuffer>} bytes */
    const send = (bytes) =>
      this.#worker?.postMessage({ type: "file", path: `/data/${name}`, bytes }, [bytes.buffer]);
    const [folder, file] = name.split("/");
    const find = this.#host.folders?.get(folder);
    // Unlike an asset, such a file can come and go, so it is looked for each time.
    if (find) return send(new Uint8Array(await ((await find(file)) ?? new Blob()).arrayBuffer()));
    const sent = this.#files.get(name) ?? this.#host.loadAsset(name).then(send);
    this.#files.set(name, sent);
    sent.catch(() => this.#files.delete(name));
    return sent;
  }

  /**
   * @param {string} name
   * @param {object} args
   * @param {CallOptions} options
   */
  async call(name, args, options) {
    await this.started;
    for (;;) {
      const { result, need } = await this.#send(name, args, options);
      if (!need) return result;
      options.onProgress?.({ doing: tr("Loading"), share: null });
      await this.#provide(need);
    }
  }

  /**
   * @param {string} name
   * @param {object} args
   * @param {CallOptions} options
   * @returns {Promise<{ result?: any, need?: string }>}
   */
  #send(name, args, { signal, onProgress }) {
    signal?.throwIfAborted();
    if (this.failure) throw this.failure;
    const id = ++this.#lastId;
    const files = Object.fromEntries(Object.entries(args).filter(([, arg]) => arg instanceof Blob));
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject, onProgress });
      this.#worker?.postMessage({ type: "call", id, name, arguments: JSON.stringify(args), files });
      signal?.addEventListener("abort", () => {
        if (this.#waiting.delete(id)) this.#worker?.postMessage({ type: "cancel", id });
        reject(signal.reason);
      });
    });
  }
}

/**
 * Puts a reply's arrays back where Python set them aside.
 * @param {string} reply
 * @param {unknown[]} buffers
 */
export function revive(reply, buffers) {
  /** @param {any} value */
  const restore = (value) => {
    if (typeof value !== "object" || value === null) return value;
    if ("$buffer" in value) return buffers[value.$buffer];
    for (const key of Object.keys(value)) value[key] = restore(value[key]);
    return value;
  };
  return buffers.length ? restore(JSON.parse(reply)) : JSON.parse(reply);
}
