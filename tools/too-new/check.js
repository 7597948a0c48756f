// Part of `make lint`: fails if the site uses what its oldest browsers lack, even in a library.

import { readdirSync, readFileSync } from "node:fs";
import { bundle } from "../site/bundle.js";
import { tooNewInScript } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";

/** @type {Record<string, string>} */
const SCRIPTS = {
  "js/main.js": "",
  "js/lab/editor/codemirror.js": "",
  "js/python/worker.js": "",
  "js/offline/service-worker.js": "",
};

const HARMLESS_IN_STYLES = [""];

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
  report(entry, tooNewInScript((await bundle(entry, {})).script), harmless.split(" "));
}
