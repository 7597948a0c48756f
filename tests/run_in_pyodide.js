// Runs a Python file in Pyodide under Node, with our package importable.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", "py");
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/source')");
pyodide.runPython(readFileSync(process.argv[2], "utf8"));
