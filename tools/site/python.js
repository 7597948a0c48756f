// The Python half of the build. It runs in Pyodide, whose compiled code only Pyodide can write.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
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
  // Not by PYTHONPATH, from which pip drops an editable install's folder while it builds a wheel.
  const script = `import sys, runpy; sys.path.insert(0, "py"); runpy.run_module("${module}", run_name="__main__")`;
  return execFileSync(python, ["-c", script], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** @returns {Promise<{ zip: Uint8Array, rest: Uint8Array, forFiles: Uint8Array,
 *    forStudents: Uint8Array, lock: string }>} */
export async function buildPython() {
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0" },
    fsInit: async (files, { sitePackages }) =>
      files.writeFile(
        `${sitePackages}/sitecustomize.py`,
        readFileSync("tools/site/sitecustomize.py"),
      ),
  });
  pyodide.mountNodeFS("/source", "py");
  for (const { name, folder } of pythonPackages()) pyodide.mountNodeFS(`/packages/${name}`, folder);
  pyodide.runPython(
    "import sys; sys.dont_write_bytecode = True; sys.path += '/source', '/packages'",
  );
  // Zstandard unpacks the later packs.
  const atFirst = pyodide.runPython(
    "import mazeladder.bridge.start, compression.zstd; list(sys.modules)",
  );
  pyodide.runPython(readFileSync("tools/site/precompile.py", "utf8"));
  const [zip, rest, forFiles, forStudents] = pyodide.globals.get("python_packs")(atFirst).toJs();
  return {
    zip,
    rest,
    forFiles,
    forStudents,
    lock: JSON.stringify({ info: pyodide.lockfile.info, packages: {} }),
  };
}
