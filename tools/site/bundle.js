// One entry point to one script, and to one style sheet if it imports any.

import { build } from "esbuild";

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants the values of the names in js/build.d.ts
 * @param {"esm" | "iife"} format
 */
export async function bundle(entry, constants, format = "esm") {
  const values = { ...constants, "process.env.NODE_ENV": "production" };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // Pyodide tells its classes apart by name.
    keepNames: entry.includes("worker"),
    format,
    // Browsers that are a little too old must still read the script, so that it can tell them so.
    target: ["es2022", "chrome90", "firefox91", "safari15"],
    outdir: "site",
    write: false,
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    define: Object.fromEntries(Object.entries(values).map(([k, v]) => [k, JSON.stringify(v)])),
    logLevel: "error",
  });
  /** @param {string} ending */
  const text = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  return { script: text(".js"), styles: text(".css") };
}
