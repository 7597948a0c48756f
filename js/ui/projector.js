// The projector view: the whole screen, in large type. Escape ends it, unless a dialog is open or
// the focus is in an element marked data-takes-escape.

import { Store } from "../store.js";
import { Note } from "./note.js";

/** @typedef {{ lock(keys: string[]): Promise<void>, unlock(): void }} KeyboardLock */

export const projecting = new Store(false);

const note = new Note("projector", 1, "view", "sessionStorage");
const root = document.documentElement;
const { keyboard } = /** @type {{ keyboard?: KeyboardLock }} */ (navigator);
let isEscapeLocked = false;
/** Holding Escape down is the way out of full screen that the browser itself offers. */
let isHoldingEscape = false;
let isPickingFile = false;
let listening = new AbortController();

// After a reload the large type is back at once, and full screen at the first key or click.
if (note.read().on) startProjecting();

export function startProjecting() {
  root.classList.add("projector");
  projecting.set(true);
  note.write({ on: true });
  isEscapeLocked = isHoldingEscape = isPickingFile = false;
  listening = new AbortController();
  // Capturing hears even the keys that the editor keeps to itself.
  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", hearKey, options);
  addEventListener("click", hearClick, options);
  for (const type of ["change", "cancel"]) addEventListener(type, hearFilePicked, options);
  document.addEventListener("fullscreenchange", hearFullScreenChange, options);
  fillScreen();
}

export function stopProjecting() {
  listening.abort();
  root.classList.remove("projector");
  projecting.set(false);
  note.write(null);
  keyboard?.unlock();
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** In full screen a browser keeps Escape for itself. There are two ways to ask it not to. */
function fillScreen() {
  // Full screen would be laid over an open dialog.
  if (!projecting.value || document.fullscreenElement || openDialog()) return;
  lockEscape();
  const options = /** @type {FullscreenOptions} */ ({ keyboardLock: "browser" });
  // Where full screen is refused, the large type still helps.
  root.requestFullscreen?.(options)?.catch(() => {});
}

async function lockEscape() {
  try {
    await keyboard?.lock(["Escape"]);
    isEscapeLocked = Boolean(keyboard);
  } catch {
    isEscapeLocked = false;
  }
}

/** Full screen uses up the permission that a key or click gives, so their own job comes first. */
function refillScreen() {
  setTimeout(fillScreen);
}

/** @param {KeyboardEvent} event */
function hearKey(event) {
  isHoldingEscape = event.key === "Escape" && event.repeat;
  if (event.key !== "Escape") return refillScreen();
  if (event.repeat || event.isComposing || !event.isTrusted) return;
  event.preventDefault();
  actOnEscape();
}

/** @param {MouseEvent} event */
function hearClick({ target }) {
  isHoldingEscape = false;
  isPickingFile = target instanceof HTMLInputElement && target.type === "file";
  refillScreen();
}

function hearFilePicked() {
  isPickingFile = false;
}

/** A browser that keeps Escape gives no sign of it but the end of full screen. */
function hearFullScreenChange() {
  // The window for picking a file ends full screen too.
  if (document.fullscreenElement || isPickingFile) return;
  if (isEscapeLocked || isHoldingEscape) stopProjecting();
  else actOnEscape();
}

function actOnEscape() {
  const dialog = openDialog();
  const taker = document.activeElement?.closest("[data-takes-escape]");
  if (dialog) {
    dialog.close();
  } else if (taker) {
    // The real key may never have reached the page, so the element is sent a copy.
    const focused = taker.shadowRoot?.activeElement ?? document.activeElement;
    focused?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  } else {
    stopProjecting();
  }
}

function openDialog() {
  return [...document.querySelectorAll("dialog")].filter(({ open }) => open).pop();
}
