// Problems and progress.

import { tr } from "../messages.js";
import { starting } from "../python/client.js";
import { useStore } from "../store.js";

/** @typedef {import("../python/failure.js").Problem} Problem */

/**
 * @param {{ problem: Problem | null | undefined, id?: string, onRetry?: () => void,
 *   onUndo?: () => void }} props
 */
export function Alert({ problem, id, onRetry = problem?.retry, onUndo }) {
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

/** For something that was pressed while Python is still on its way. */
export function Starting() {
  const start = useStore(starting);
  if (!start) return null;
  return (
    <>
      <p role="status">{tr("Nearly ready. There is no need to press again.")}</p>
      <ProgressBar progress={start} />
    </>
  );
}

/**
 * Lies over a tab's picture while Python starts or works.
 * @param {object} props
 * @param {import("../python/client.js").Progress | null} props.progress
 * @param {() => void} props.onCancel
 * @param {"nothing" | "this" | "another"} [props.showing] whether the picture is the one asked for
 */
export function Working({ progress, onCancel, showing = "nothing" }) {
  const start = useStore(starting);
  const shown = start ?? progress ?? { doing: tr("Working"), share: null };
  if (showing === "this") {
    return <div class="quietly">{start && <ProgressBar progress={start} />}</div>;
  }
  if (start && showing === "another") {
    return (
      <div class="working">
        <Starting />
      </div>
    );
  }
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
