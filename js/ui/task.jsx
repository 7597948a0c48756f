// Work that a dialog starts. Closing the dialog, or starting again, cancels it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asProblem } from "../python/failure.js";
import { beginWork } from "./page-state.js";
import { Alert, ProgressBar, underway } from "./status.jsx";

/**
 * @typedef {import("../python/client.js").Progress} Progress
 * @typedef {{ signal: AbortSignal, onProgress: (progress: Progress) => void }} TaskOptions
 * @typedef {{ progress?: Progress, problem?: import("../python/failure.js").Problem, done?: string }} TaskState
 */

export function useTask() {
  const [state, setState] = useState(/** @type {TaskState} */ ({}));
  const abort = useRef(new AbortController());
  useLayoutEffect(() => () => abort.current.abort(), []);

  /**
   * @param {string} doing
   * @param {(options: TaskOptions) => Promise<string>} work gives a sentence that says it is done
   */
  async function run(doing, work) {
    abort.current.abort();
    abort.current = new AbortController();
    const { signal } = abort.current;
    const endWork = beginWork();
    setState({ progress: { doing, share: null } });
    try {
      const done = await work({ signal, onProgress: (progress) => setState({ progress }) });
      if (!signal.aborted) setState({ done });
    } catch (error) {
      const retry = () => run(doing, work);
      if (!signal.aborted) setState({ problem: { ...asProblem(error), retry } });
    }
    endWork();
  }
  return { state, run };
}

/** @param {{ state: TaskState }} props */
export function TaskStatus({ state: { progress, problem, done } }) {
  return (
    <div>
      <p role="status">{progress ? underway(progress) : done}</p>
      {progress && <ProgressBar progress={progress} />}
      <Alert problem={problem} />
    </div>
  );
}
