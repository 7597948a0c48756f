// Part of `make lint`: fails if the site uses what its oldest browsers lack, even in a library.

import { readdirSync, readFileSync } from "node:fs";
import { bundle } from "../site/bundle.js";
import { tooNewInScript } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";

/** Each script's harmless names: those that it looks for before use, and its own namesakes. */
const SCRIPTS = {
  "js/main.js": ".moveBefore .keyboard .lock .unlock .resize",
  "js/lab/editor/codemirror.js": `.getComposedRanges Intl.Segmenter .Segmenter .scheduling
    .requestIdleCallback .side .sync .addElement .move .getName .external .closedBy`,
  // Most of these are in parts of Pyodide that we never call.
  "js/python/worker.js": `AbortSignal.any Error.stackTraceLimit Symbol.dispose Symbol.asyncDispose
    .userActivation .setImmediate .createWritable .lockOrientation .unlockOrientation .vibrate
    .getBattery .grow .handle .install`,
  "js/offline/service-worker.js": ".handle",
};

/** Without these, Safari prints inside its own margins, and others take the next font. */
const HARMLESS_IN_STYLES = ["@page", "size", "font-family: ui-monospace"];

/**
 * @param {string} file
 * @param {string[]} found
 * @param {string[]} harmless
 */
function report(file, found, harmless) {
  for (const feature of new Set(found)) {
    if (harmless.includes(feature)) continue;
    console.error(`${file}: ${feature} is too new. See docs/manual/devices.md.`);
    process.exitCode = 1;
  }
}

for (const name of readdirSync("js", { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".css")) continue;
  report(`js/${name}`, tooNewInStyles(readFileSync(`js/${name}`, "utf8")), HARMLESS_IN_STYLES);
}
for (const [entry, harmless] of Object.entries(SCRIPTS)) {
  report(entry, tooNewInScript((await bundle(entry, {})).script), harmless.split(/\s+/));
}
