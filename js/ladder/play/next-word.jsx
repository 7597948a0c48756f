// Where the next rung is typed.

import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../messages.js";
import { useStore } from "../../store.js";

/**
 * One ordinary input, so that phone keyboards and input methods work as they do anywhere.
 * @param {{ game: import("./game.js").Game, describedBy?: string }} props
 */
export function NextWord({ game, describedBy }) {
  const { board, hint, problem } = useStore(game.state);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.scrollIntoView({ block: "nearest" });
  }, [board?.rungs.length, hint]);
  /** @param {SubmitEvent} event */
  const send = async (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (input.current);
    const word = box.value;
    box.value = ""; // At once, since a quick player is already typing the next.
    if (!(await game.climb(word)) && !box.value) box.value = word;
    box.focus();
  };
  return (
    <form class="next-word" onSubmit={send}>
      <input
        ref={input}
        class="word-input"
        aria-label={tr("Next word")}
        placeholder={tr("next word")}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem ? "refusal" : describedBy}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
      />
      <button type="submit" class="primary">
        {tr("Add")}
      </button>
    </form>
  );
}
