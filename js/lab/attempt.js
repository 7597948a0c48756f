// One press of Run or Check, from its start to its outcome.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asProblem } from "../python/failure.js";
import { beginWork } from "../ui/page-state.js";
import { readReply } from "./replies.js";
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
    report({ progress: { doing: action === "run" ? "Running" : "Checking", share: null } });
    try {
      const reply = await callSandbox(
        `lab_sandbox.${action}`,
        { exercise, code },
        { signal, onProgress: (progress) => report({ progress: readProgress(progress) }) },
      );
      report({ number: ++attempts, code, outcome: readReply(action, reply) });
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

/** @param {any} progress */
function readProgress(progress) {
  return {
    doing: typeof progress?.doing === "string" ? progress.doing.slice(0, 80) : "Running",
    share: Number.isFinite(progress?.share) ? progress.share : null,
  };
}
