// The files that are loaded on demand: from the server, or from inside the single-file edition.

import { plural, tr } from "../messages.js";
import { addressOf } from "./data-worker.js";
import { Failure } from "./failure.js";

const STALL_SECONDS = 30;

export const isSingleFile = document.querySelector("[data-asset]") !== null;

/** @param {string} name */
function unpack(name) {
  const text = atob(document.querySelector(`[data-asset="${name}"]`)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @param {string} name a key of ASSETS
 * @param {(bytes: number) => void} [onBytes] told the size of each piece as it arrives
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function loadAsset(name, onBytes) {
  const { url, size } = ASSETS[name];
  const stalled = new AbortController();
  let timer = 0;
  const stillAlive = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stalled.abort(), STALL_SECONDS * 1000);
  };

  try {
    stillAlive();
    const cache = spoilt.has(name) ? "reload" : "default";
    spoilt.add(name);
    const response = isSingleFile
      ? unpack(name)
      : await fetch(url, { signal: stalled.signal, cache });
    if (!response.ok || !response.body) {
      const { status } = response;
      throw notArrived(
        tr(
          "The file {name} did not arrive: the server answered {status}. If the site was just updated, reload the page.",
          { name, status },
        ),
      );
    }
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
    let received = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if (received + piece.value.length <= size) bytes.set(piece.value, received);
      received += piece.value.length;
      onBytes?.(piece.value.length);
      stillAlive();
    }
    if (received !== size)
      throw notArrived(
        tr("The file {name} did not arrive: it was cut short or changed on the way.", { name }),
      );
    spoilt.delete(name);
    return bytes;
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (isSingleFile)
      throw new Failure(
        tr("The file {name} did not arrive: this copy is damaged. Download or copy it again.", {
          name,
        }),
      );
    throw notArrived(
      stalled.signal.aborted
        ? plural(
            "The file {name} did not arrive: nothing came for {count} second.",
            "The file {name} did not arrive: nothing came for {count} seconds.",
            STALL_SECONDS,
            { name },
          )
        : tr("The file {name} did not arrive: the connection was lost. Check the network.", {
            name,
          }),
    );
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A filter may refuse a file, drop the connection, or send a page of its own in the file's place.
 * @param {string} what happened
 */
function notArrived(what) {
  if (isSingleFile) return new Failure(what);
  const why = tr("A web filter, such as a school’s, may be the cause.");
  return new Failure(`${what} ${why}`);
}

/** Files whose last fetch failed, and whose copy in the browser's cache may be bad. */
const spoilt = new Set();

/** @param {string} name of a script in ASSETS */
export async function startWorker(name) {
  const source = await loadAsset(name);
  // The second is true in a frame with strict rules.
  if (isSingleFile || origin === "null")
    return new Worker(addressOf(new TextDecoder().decode(source)), { type: "module" });
  // A worker made from a blob inherits the page's security policy; one loaded by URL does not.
  const blob = new Blob([source], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(blob), { type: "module" });
}

let hasImportFailed = false;

/** @param {string} name of a module in ASSETS */
export async function importAsset(name) {
  if (isSingleFile) {
    const source = new TextDecoder().decode(await loadAsset(name));
    return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
  }
  const url = new URL(ASSETS[name].url, location.href);
  // A browser remembers that an import failed, and may keep a filter's page in its cache.
  if (hasImportFailed) url.search = String(Date.now());
  return import(url.href).catch(() => {
    hasImportFailed = true;
    throw notArrived(
      tr("The file {name} did not arrive. Check the network, or reload the page.", { name }),
    );
  });
}
