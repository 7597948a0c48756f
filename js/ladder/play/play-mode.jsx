// Playing a ladder, one typed rung at a time.

import "./play.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { listed, plural, rich, tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { Share } from "../../ui/share.jsx";
import { Alert } from "../../ui/status.jsx";
import { Workspace } from "../../ui/workspace.jsx";
import { Ladder } from "../ladder.jsx";
import { Game } from "./game.js";
import { PuzzleButton } from "./puzzle-button.jsx";

/** @param {{ tab: import("../ladder-tab.jsx").Tab, view: Py.LadderReply }} props */
export function PlayMode({ tab, view }) {
  const game = useMemo(() => new Game(view), [view.link]);
  const { board, problem, hint, isKept } = useStore(game.state);
  const steps = (board?.rungs.length ?? 1) - 1;
  const { from, to, resize, avoid } = view.fields;
  const controls = (
    <>
      <p>
        {resize
          ? rich(
              "Turn <b>{from}</b> into <b>{to}</b>. Change, add or drop one letter at a time, and make a real word each time.",
              { from, to },
            )
          : rich(
              "Turn <b>{from}</b> into <b>{to}</b>. Change one letter at a time, and make a real word each time.",
              { from, to },
            )}{" "}
        {avoid && tr("Do not use: {words}.", { words: listed(avoid.split(",")) })}
      </p>
      <p class="hint">
        {tr("A dot marks each letter that matches the goal. Par is the fewest steps possible.")}
      </p>
      <div class="row">
        <button type="button" disabled={!board || Boolean(board.result)} onClick={game.hint}>
          {tr("Hint")}
        </button>
        <button type="button" disabled={!steps} onClick={game.undo}>
          {tr("Undo")}
        </button>
      </div>
      <div class="row">
        <button type="button" disabled={!steps} onClick={game.restart}>
          {tr("Start again")}
        </button>
        <button type="button" onClick={() => tab.linked.change({ mode: "" })}>
          {board?.result ? tr("See answer") : tr("Give up")}
        </button>
      </div>
      <Share link={view.link} label={tr("Challenge a friend")} />
      <PuzzleButton tab={tab} />
      {!isKept && (
        <p class="hint">
          {tr("This browser is not saving, so a reload will start the game again.")}
        </p>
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
              {board.result
                ? `★ ${tr("You made it!")} ★`
                : plural("{count:,} step · Par {par}", "{count:,} steps · Par {par}", steps, {
                    par: board.par,
                  })}
            </h2>
            {board.result}
            {board.result &&
              game.saved.hints > 0 &&
              ` ${plural("You used {count:,} hint.", "You used {count:,} hints.", game.saved.hints)}`}
          </div>
          <Ladder rungs={board.rungs} name={tr("Ladder")} />
          {!board.result && (
            <>
              <NextWord
                key={view.link}
                game={game}
                steps={steps}
                hint={hint}
                isRefused={Boolean(problem)}
              />
              <Ladder rungs={[board.goal]} name={tr("Goal")} />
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
        aria-label={tr("Next word")}
        placeholder={tr("next word")}
        aria-invalid={isRefused}
        aria-describedby={isRefused ? "refusal" : undefined}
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
