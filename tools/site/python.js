// The Python half of the build. It runs in Pyodide, whose compiled code only Pyodide can write.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

/** @returns {Promise<{ zip: Uint8Array, catalogue: string, lock: string }>} */
export async function buildPython() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/source", "py");
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/source')");
  pyodide.runPython(readFileSync("tools/site/precompile.py", "utf8"));
  return {
    zip: pyodide.runPython("python_zip('/source')").toJs(),
    catalogue: pyodide.runPython(
      "import json, mazeladder.catalogue as c; json.dumps(c.catalogue(), indent=2)",
    ),
    lock: JSON.stringify({ info: pyodide.lockfile.info, packages: {} }),
  };
}
