// Builds the static site into site/, or into the folder given.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { helpFiles } from "./help.js";
import { manifest } from "./manifest.js";
import { notices } from "./notices.js";
import { digest, Output } from "./output.js";
import { POLICY, page } from "./page.js";
import { buildPython, runCPython } from "./python.js";
import { singleFile } from "./single-file.js";

// Left to itself, Node would bury the message, even under the whole of Pyodide's minified source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const site = new Output();
runCPython("tools.site.for_the_page");
const python = await buildPython();

const forPython = ["wordlists", "art"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.includes("."))
    .map((name) => `${folder}/${name}`),
);
const onDemand = {
  "worker.js": (await bundle("js/python/worker.js", { PYODIDE_LOCK: python.lock })).script,
  "editor.js": (await bundle("js/lab/editor/codemirror.js", {})).script,
  ...helpFiles(),
  "notices.txt": notices(),
  "python.wasm": readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
  // Not named .gz, which some servers tell the browser to unpack on the way.
  "python.data": gzipSync(python.zip, { level: 9 }),
  "python-rest.data": python.rest,
  "python-files.data": python.forFiles,
  "python-lab.data": python.forStudents,
  ...Object.fromEntries(
    readdirSync("build/languages").map((name) => [
      `languages/${name}`,
      readFileSync(`build/languages/${name}`),
    ]),
  ),
  ...Object.fromEntries(forPython.map((path) => [path, readFileSync(path)])),
};
const ASSETS = Object.fromEntries(
  Object.entries(onDemand).map(([name, content]) => [name, site.addAsset(name, content)]),
);

const app = await bundle("js/main.js", {
  ASSETS,
  RELEASE: digest(JSON.stringify(ASSETS), "hex"),
  PUBLIC_URL: process.env.PUBLIC_URL ?? "",
});
const icon = readFileSync("js/icons/icon.svg");
const icons = [192, 512].map((size) => ({
  size,
  url: site.addAsset(`icon-${size}.png`, readFileSync(`js/icons/icon-${size}.png`)).url,
}));
site.add(
  "index.html",
  page([
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<link rel="icon" href="${site.addAsset("icon.svg", icon).url}">`,
    `<link rel="apple-touch-icon" href="${icons[0].url}">`,
    `<link rel="manifest" href="${site.add("app.webmanifest", manifest(icons)).url}">`,
    `<link rel="stylesheet" href="${site.addAsset("app.css", app.styles).url}">`,
    `<script type="module" src="${site.addAsset("app.js", app.script).url}"></script>`,
  ]),
);

// What is added from here on is not saved for offline use.
const PRECACHE = site.precache();
site.add("sw.js", (await bundle("js/offline/service-worker.js", { PRECACHE }, "iife")).script);
site.add("mazes-and-ladders.html", singleFile(app, onDemand, icon));
site.add("notices.txt", onDemand["notices.txt"]);
site.writeTo(process.argv[2] ?? "site");
