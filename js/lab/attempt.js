// One press of Run or Check, from its start to its outcome.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { asProblem } from "../python/failure.js";
import { beginWork } from "../ui/page-state.js";
import { readCheck, readRun } from "./replies.js";
import { callSandbox } from "./sandbox.js";

/**
 * @typedef {object} Attempt
 * @property {number} [number] tells one outcome from the next
 * @property {import("../python/client.js").Progress} [progress] while it runs
 * @property {import("../python/failure.js").Problem} [problem]
 * @property {boolean} [wasStopped]
 * @property {import("./replies.js").Outcome} [outcome]
 * @property {number} [line] at which the code had to be killed
 * @property {string} [code] that ran
 */

let attempts = 0;

/**
 * @param {string} exercise
 * @param {import("./draft.js").Draft} draft
 */
export function useAttempt(exercise, draft) {
  const [attempt, setAttempt] = useState(/** @type {Attempt} */ ({}));
  const abort = useRef(new AbortController());
  useLayoutEffect(() => () => abort.current.abort(), []);

  /** @param {"run" | "check"} action */
  async function start(action) {
    abort.current.abort();
    abort.current = new AbortController();
    const { signal } = abort.current;
    const { code } = draft.state.value;
    /** @param {Attempt} next */
    const report = (next) => signal.aborted || setAttempt(next);
    const endWork = beginWork();
    report({ progress: { doing: action === "run" ? tr("Running") : tr("Checking"), share: null } });
    try {
      /** @type {import("../python/client.js").CallOptions} */
      const options = {
        signal,
        onProgress: (progress) => report({ progress: readProgress(progress) }),
      };
      const outcome =
        action === "run"
          ? readRun(await callSandbox("lab_sandbox.run", { exercise, code }, options))
          : readCheck(await callSandbox("lab_sandbox.check", { exercise, code }, options));
      report({ number: ++attempts, code, outcome });
    } catch (error) {
      report({ problem: asProblem(error), code, line: Number(Object(error).line) });
    }
    endWork();
  }

  function stop() {
    abort.current.abort();
    setAttempt({ wasStopped: true });
  }
  return { attempt, start, stop };
}

/** @param {import("../python/client.js").Progress} progress */
function readProgress(progress) {
  return {
    doing: typeof progress?.doing === "string" ? progress.doing.slice(0, 80) : tr("Running"),
    share: Number.isFinite(progress?.share) ? progress.share : null,
  };
}
