// Runs calls to mazeladder.bridge, a slice at a time, so that they can be cancelled.

import { DamagedLibrary, limitMemory, pyodideLoader } from "./boot.js";
import { readImage, takeImage } from "./memory-image.js";
import { startPulse } from "./pulse.js";

/**
 * @typedef {{ wasm: Uint8Array<ArrayBuffer>, zip: Uint8Array<ArrayBuffer>,
 *   image?: import("./memory-image.js").MemoryImage,
 *   messages: Uint8Array, mostMemory?: number, isTrusted?: boolean }} Start
 * @typedef {{ type: "start" } & Start
 *   | { type: "file", path: string, bytes: Uint8Array }
 *   | { type: "call" } & Call
 *   | { type: "image" }
 *   | { type: "cancel", id: number }} Request
 * @typedef {{ id: number, name: string, arguments: string, files: Record<string, Blob> }} Call
 */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} */
let bridge;
/** Not yet sent to the page. @type {ReturnType<typeof takeImage> | undefined} */
let newImage;
/** The calls that the page still wants. @type {Set<number>} */
const wanted = new Set();

/** @param {MessageEvent<Request>} event */
self.onmessage = async ({ data }) => {
  try {
    if (data.type === "start") {
      await start(data);
    } else if (data.type === "file") {
      pyodide.FS.mkdirTree(data.path.slice(0, data.path.lastIndexOf("/")));
      pyodide.FS.writeFile(data.path, data.bytes);
    } else if (data.type === "call") {
      await runWithFiles(data);
    } else if (data.type === "image") {
      if (newImage) self.postMessage({ image: newImage() });
      newImage = undefined;
    } else {
      wanted.delete(data.id);
    }
  } catch (error) {
    console.error(error);
    if (error instanceof DamagedLibrary) return self.postMessage({ unreadable: "python.data" });
    // The last line of a Python traceback says what happened, if there was memory to write one.
    const report = String(error).trim();
    const isFull = /MemoryError|while formatting traceback/.test(report);
    self.postMessage({ crashed: isFull ? "MemoryError" : report.split("\n").at(-1) });
  }
};

/** @param {Start} start */
async function start({ wasm, zip, image, messages, mostMemory, isTrusted }) {
  if (isTrusted) self.postMessage({ pulse: true }, { transfer: [startPulse()] });
  if (mostMemory) limitMemory(mostMemory);
  const load = pyodideLoader(wasm, zip);
  const restored =
    image && (await load({ _loadSnapshot: readImage(image) }).catch(() => undefined));
  pyodide = restored ?? (await load({ _makeSnapshot: isTrusted }));
  const { begin } = pyodide.pyimport("mazeladder.bridge.start");
  if (isTrusted && !restored) newImage = takeImage(pyodide);
  begin(pyodide.toPy(messages));
  bridge = pyodide.pyimport("mazeladder.bridge");
  self.postMessage({ started: true });
}

/** @param {Call} call */
async function runWithFiles({ id, name, arguments: json, files }) {
  wanted.add(id);
  /** @type {Record<string, string>} */
  const paths = {};
  for (const [argument, file] of Object.entries(files)) {
    const bytes = await readUpToLimit(file);
    if (bytes) {
      paths[argument] = `/tmp/${id}-${argument}`;
      pyodide.FS.writeFile(paths[argument], bytes);
    } else {
      self.postMessage({ id, unreadable: argument });
      wanted.delete(id);
    }
  }
  await run(id, name, JSON.stringify({ ...JSON.parse(json), ...paths }));
  for (const path of Object.values(paths)) pyodide.FS.unlink(path);
}

/**
 * One byte past the limit is enough for Python to refuse a file, however large it is.
 * @param {Blob} file
 */
async function readUpToLimit(file) {
  const limit = pyodide.runPython("from mazeladder.limits import LARGEST_FILE; LARGEST_FILE");
  try {
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    return null;
  }
}

/**
 * @param {number} id
 * @param {string} name
 * @param {string} json the arguments
 */
async function run(id, name, json) {
  const call = bridge.Call(name, json);
  for (await readMessages(); wanted.has(id); await readMessages()) {
    const reply = call.advance();
    const buffers = takeBuffers(call);
    self.postMessage({ id, reply, buffers }, { transfer: buffers.map((array) => array.buffer) });
    if (!reply.startsWith('{"progress"')) wanted.delete(id);
  }
  call.destroy();
}

/**
 * Copies a reply's arrays out of Python's memory.
 * @param {any} call
 * @returns {Uint8Array<ArrayBuffer>[]} or typed arrays of other kinds
 */
function takeBuffers(call) {
  const list = call.buffers;
  const copies = Array.from({ length: list.length }, (_, index) => {
    const proxy = list.get(index);
    const view = proxy.getBuffer();
    const copy = view.data.slice();
    view.release();
    proxy.destroy();
    return copy;
  });
  list.destroy();
  return copies;
}

const channel = new MessageChannel();
/** @type {((value?: unknown) => void)[]} */
const waiting = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** Lets waiting messages in. A timer would do too, but adds four milliseconds. */
function readMessages() {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}
