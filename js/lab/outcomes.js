// Runs or checks some code in the sandbox. Code that has to be killed has an outcome too.

import { tr } from "../messages.js";
import { readCheck, readRun } from "./replies.js";
import { callSandbox, Killed } from "./sandbox.js";

/**
 * @typedef {import("./replies.js").Outcome} Outcome
 * @typedef {import("../python/client.js").CallOptions} CallOptions
 */

/**
 * @param {Py.Calls["lab_sandbox.run"]["args"]} args
 * @param {CallOptions} options
 */
export function runCode(args, options) {
  return orKilled("run", callSandbox("lab_sandbox.run", args, wary(options)).then(readRun));
}

/**
 * @param {Py.Calls["lab_sandbox.check"]["args"]} args
 * @param {CallOptions} options
 */
export function checkCode(args, options) {
  return orKilled("check", callSandbox("lab_sandbox.check", args, wary(options)).then(readCheck));
}

/**
 * @param {Outcome["action"]} action
 * @param {Promise<Outcome>} outcome
 * @returns {Promise<Outcome>}
 */
function orKilled(action, outcome) {
  return outcome.catch((error) => {
    if (error instanceof Killed) return { action, passed: false, findings: [error.finding] };
    throw error;
  });
}

/**
 * The student's code could send anything as progress.
 * @param {CallOptions} options
 * @returns {CallOptions}
 */
export function wary({ signal, onProgress }) {
  return {
    signal,
    onProgress: (progress) =>
      onProgress?.({
        doing: typeof progress?.doing === "string" ? progress.doing.slice(0, 80) : tr("Running"),
        share: Number.isFinite(progress?.share) ? progress.share : null,
      }),
  };
}
