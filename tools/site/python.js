// The Python half of the build. It runs in Pyodide, whose compiled code only Pyodide can write.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { loadPyodide } from "pyodide";

/**
 * The packages that ours depends on, as CPython has installed them.
 * @returns {{ name: string, folder: string, licence: string }[]}
 */
export function pythonPackages() {
  return JSON.parse(runCPython("tools.site.packages"));
}

/**
 * @param {string} module
 * @returns {string} what it printed
 */
export function runCPython(module) {
  const python = process.env.SITE_PYTHON ?? ".venv/bin/python";
  const env = { ...process.env, PYTHONPATH: ["py", process.env.PYTHONPATH ?? ""].join(delimiter) };
  return execFileSync(python, ["-m", module], { encoding: "utf8", env });
}

/** @returns {Promise<{ zip: Uint8Array, rest: Uint8Array, forFiles: Uint8Array,
 *    lock: string }>} */
export async function buildPython() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/source", "py");
  for (const { name, folder } of pythonPackages()) pyodide.mountNodeFS(`/packages/${name}`, folder);
  pyodide.runPython(
    "import sys; sys.dont_write_bytecode = True; sys.path += '/source', '/packages'",
  );
  pyodide.runPython(readFileSync("tools/site/precompile.py", "utf8"));
  const [zip, rest, forFiles] = pyodide.runPython("python_zips()").toJs();
  return {
    zip,
    rest,
    forFiles,
    lock: JSON.stringify({ info: pyodide.lockfile.info, packages: {} }),
  };
}
