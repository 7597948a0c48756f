// Starts Pyodide inside a worker, from bytes that the page has already fetched.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { avoidCrashingTrampoline } from "./trampoline.js";

export class DamagedLibrary extends Error {}

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {Uint8Array<ArrayBuffer>} zip the standard library and our package, gzipped
 * @returns {(options: Parameters<typeof loadPyodide>[0]) => ReturnType<typeof loadPyodide>}
 */
export function pyodideLoader(wasm, zip) {
  const compiled = WebAssembly.compile(wasm); // Now, since other threads can do it meanwhile.
  // Not a Blob, which WebKit cannot read in a worker that has no origin.
  const unpacking = new Response(zip).body?.pipeThrough(new DecompressionStream("gzip"));
  const library = new Response(unpacking).arrayBuffer();
  // Pyodide fetches its two files itself. Answering here means that no server can get them wrong.
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? "" : await library);
  // If either file is refused, Pyodide only logs it and never settles.
  const refused = new Promise((_, reject) => {
    library.catch(() => reject(new DamagedLibrary()));
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const started = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      started.catch(reject);
      return started;
    };
  });
  avoidCrashingTrampoline();
  const nowhere = "https://pyodide.invalid/";
  return (options) => {
    const loading = loadPyodide({
      indexURL: nowhere,
      packageBaseUrl: nowhere,
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule,
      ...options,
    });
    return Promise.race([loading, /** @type {Promise<never>} */ (refused)]);
  };
}

const WASM_PAGE_BYTES = 65536;

/**
 * Python takes a refusal to grow its memory as a MemoryError.
 * @param {number} bytes
 */
export function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > bytes) {
      throw new RangeError("Out of memory");
    }
    return grow.call(this, pages);
  };
}
