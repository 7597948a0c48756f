// Problems and progress.

import { tr } from "../messages.js";
import { starting } from "../python/client.js";
import { useStore } from "../store.js";

/** @typedef {import("../python/failure.js").Problem} Problem */

/**
 * @param {{ problem: Problem | null | undefined, id?: string, onRetry?: () => void,
 *   onUndo?: () => void }} props
 */
export function Alert({ problem, id, onRetry, onUndo }) {
  if (!problem) return null;
  return (
    <div class="alert">
      <p role="alert" id={id}>
        {problem.message}
      </p>
      {problem.canRetry && onRetry && (
        <button type="button" onClick={onRetry}>
          {tr("Try again")}
        </button>
      )}
      {onUndo && (
        <button type="button" onClick={onUndo}>
          {tr("Discard what I typed")}
        </button>
      )}
    </div>
  );
}

/** @param {{ progress: import("../python/client.js").Progress }} props */
export function ProgressBar({ progress: { doing, share } }) {
  // A bar that has had a value cannot go back to having none, so the key makes a new one.
  return <progress key={share === null} aria-label={doing} value={share ?? undefined} />;
}

/** @param {import("../python/client.js").Progress} progress */
export function underway({ doing }) {
  return tr("{doing}…", { doing });
}

/**
 * Lies over a tab's picture while Python starts or works.
 * @param {{ progress: import("../python/client.js").Progress | null, onCancel: () => void }} props
 */
export function Working({ progress, onCancel }) {
  const start = useStore(starting);
  const shown = start ?? progress ?? { doing: tr("Working"), share: null };
  return (
    <div class={start ? "working" : "working late"}>
      <p>{underway(shown)}</p>
      <ProgressBar progress={shown} />
      {!start && (
        <button type="button" onClick={onCancel}>
          {tr("Cancel")}
        </button>
      )}
    </div>
  );
}
