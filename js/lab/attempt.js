// One press of Run or Check, from its start to its outcome.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { asProblem } from "../python/failure.js";
import { beginWork } from "../ui/page-state.js";

/**
 * @typedef {object} Attempt
 * @property {number} [number] tells one outcome from the next
 * @property {import("../python/client.js").Progress} [progress] while it runs
 * @property {import("../python/failure.js").Problem} [problem]
 * @property {boolean} [wasStopped]
 * @property {import("./replies.js").Outcome} [outcome]
 * @property {string} [code] that ran
 */

let attempts = 0;

export function useAttempt() {
  const [attempt, setAttempt] = useState(/** @type {Attempt} */ ({}));
  const abort = useRef(new AbortController());
  useLayoutEffect(() => () => abort.current.abort(), []);

  /**
   * @param {string} code
   * @param {(options: import("../python/client.js").CallOptions) =>
   *   Promise<import("./replies.js").Outcome>} work
   */
  async function start(code, work) {
    abort.current.abort();
    abort.current = new AbortController();
    const { signal } = abort.current;
    /** @param {Attempt} next */
    const report = (next) => signal.aborted || setAttempt(next);
    const endWork = beginWork();
    report({ progress: { doing: tr("Running"), share: null } });
    try {
      const outcome = await work({ signal, onProgress: (progress) => report({ progress }) });
      report({ number: ++attempts, code, outcome });
    } catch (error) {
      report({ problem: asProblem(error), code });
    }
    endWork();
  }

  function stop() {
    abort.current.abort();
    setAttempt({ wasStopped: true });
  }
  return { attempt, start, stop };
}
