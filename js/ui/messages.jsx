// Problems and progress.

import { starting } from "../python/client.js";
import { useStore } from "./store.js";

/** @typedef {import("../python/failure.js").Problem} Problem */

/** @param {{ problem: Problem | null | undefined, id?: string, onRetry?: () => void }} props */
export function Alert({ problem, id, onRetry }) {
  if (!problem) return null;
  return (
    <div class="alert">
      <p role="alert" id={id}>
        {problem.message}
      </p>
      {problem.canRetry && onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}

/**
 * Lies over a tab's picture while Python starts or works.
 * @param {{ progress: import("../python/client.js").Progress | null, onCancel: () => void }} props
 */
export function Working({ progress, onCancel }) {
  const start = useStore(starting);
  const { doing, share } = start ?? progress ?? { doing: "Working", share: null };
  return (
    <div class={start ? "working" : "working late"}>
      <p>{doing}…</p>
      <progress key={share === null} aria-label={doing} value={share ?? undefined} />
      {!start && (
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      )}
    </div>
  );
}
