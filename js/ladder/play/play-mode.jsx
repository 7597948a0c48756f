// Playing a ladder, one typed rung at a time.

import "./play.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Alert } from "../../ui/messages.jsx";
import { Share } from "../../ui/share.jsx";
import { useStore } from "../../ui/store.js";
import { counted } from "../../ui/wording.js";
import { Workspace } from "../../ui/workspace.jsx";
import { Ladder } from "../ladder.jsx";
import { Game } from "./game.js";
import { PuzzleButton } from "./puzzle-button.jsx";

/** @param {{ tab: import("../ladder-tab.jsx").Tab, view: import("../ladder-tab.jsx").LadderView }} props */
export function PlayMode({ tab, view }) {
  const game = useMemo(() => new Game(view), [view.link]);
  const { board, problem, hint, isKept } = useStore(game.state);
  const steps = (board?.rungs.length ?? 1) - 1;
  const { from, to, resize, avoid } = view.fields;
  const controls = (
    <>
      <p>
        Turn <b>{from}</b> into <b>{to}</b>. {resize ? "Change, add or drop" : "Change"} one letter
        at a time, and make a real word each time.{" "}
        {avoid && `Do not use: ${avoid.replaceAll(",", ", ")}.`}
      </p>
      <p class="hint">
        A dot marks each letter that matches the goal. Par is the fewest steps possible.
      </p>
      <div class="row">
        <button type="button" disabled={!board || Boolean(board.result)} onClick={game.hint}>
          Hint
        </button>
        <button type="button" disabled={!steps} onClick={game.undo}>
          Undo
        </button>
      </div>
      <div class="row">
        <button type="button" disabled={!steps} onClick={game.restart}>
          Start again
        </button>
        <button type="button" onClick={() => tab.linked.change({ mode: "" })}>
          {board?.result ? "See answer" : "Give up"}
        </button>
      </div>
      <Share link={view.link} label="Challenge a friend" />
      <PuzzleButton tab={tab} />
      {!isKept && (
        <p class="hint">This browser is not saving, so a reload will start the game again.</p>
      )}
    </>
  );
  const shape = {
    "--rungs": Math.max(steps, board?.par ?? 0) + 5,
    "--letters": to.length + 1,
    "--ladders": 1,
  };
  return (
    <Workspace tab={tab} fieldsShown={[]} controls={controls}>
      {!board && <Alert problem={problem} onRetry={game.refresh} />}
      {board && (
        <div class={board.result ? "ladders game won" : "ladders game"} style={shape}>
          <div role="status">
            <h2>
              {board.result ? "★ You made it! ★" : `${counted(steps, "step")} · Par ${board.par}`}
            </h2>
            {board.result}
            {board.result &&
              game.saved.hints > 0 &&
              ` You used ${counted(game.saved.hints, "hint")}.`}
          </div>
          <Ladder rungs={board.rungs} name="Ladder" />
          {!board.result && (
            <>
              <NextWord
                key={view.link}
                game={game}
                steps={steps}
                hint={hint}
                isRefused={Boolean(problem)}
              />
              <Ladder rungs={[board.goal]} name="Goal" />
              <div class="advice">
                <Alert problem={problem} id="refusal" />
                <p role="status">{hint}</p>
              </div>
            </>
          )}
        </div>
      )}
    </Workspace>
  );
}

/**
 * One ordinary input, so that phone keyboards and input methods work as they do anywhere.
 * @param {{ game: Game, steps: number, hint: string, isRefused: boolean }} props
 */
function NextWord({ game, steps, hint, isRefused }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.scrollIntoView({ block: "nearest" });
  }, [steps, hint]);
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
        aria-label="Next word"
        placeholder="next word"
        aria-invalid={isRefused}
        aria-describedby={isRefused ? "refusal" : undefined}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
      />
      <button type="submit" class="primary">
        Add
      </button>
    </form>
  );
}
