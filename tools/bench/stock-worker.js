// Pyodide as it comes. It says when it has started, and then runs the benchmarks if asked.

const address = "/pyodide/pyodide.mjs";
const { loadPyodide } = await import(address);
const pyodide = await loadPyodide();
self.postMessage("started");

/** @param {MessageEvent<string>} event the words to search */
self.onmessage = async ({ data }) => {
  pyodide.unpackArchive(await (await fetch("/sources.zip")).arrayBuffer(), "zip");
  const { measure } = pyodide.pyimport("algorithms");
  self.postMessage(pyodide.pyimport("json").dumps(measure(data)));
};

export {};
