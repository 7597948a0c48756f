// Keeps Pyodide's fast "trampoline" away from Apple's engine.
//
// Python calls its C functions through a tiny WebAssembly module, which crashes the tab on iOS and
// iPadOS 18. If that module cannot be compiled, Pyodide uses a slower one, written in JavaScript.

/** The name that the module exports. */
const TRAMPOLINE = "trampoline_call";

/**
 * Every browser on an iPhone or iPad counts, and so does Safari on a Mac: in a worker, an iPad
 * cannot be told from a Mac. Either sign is enough, since a wrong yes costs only a little speed.
 */
function isApplesEngine() {
  const { userAgent } = navigator;
  const saysSo = userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/");
  return saysSo || "line" in new Error(); // No other engine's errors have a `line`.
}

/** Call it before Pyodide starts. */
export function avoidCrashingTrampoline() {
  if (!isApplesEngine()) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes(TRAMPOLINE)) {
        throw new WebAssembly.CompileError(TRAMPOLINE);
      }
      return new Module(bytes);
    },
  });
}
