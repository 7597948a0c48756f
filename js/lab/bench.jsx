// One exercise: the editor and its buttons, beside the lesson or the result.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { Store, useStore } from "../store.js";
import { projecting } from "../ui/projector.js";
import { useShowing } from "../ui/showing.js";
import { Alert } from "../ui/status.jsx";
import { useAttempt } from "./attempt.js";
import { EarlierAnswers } from "./course/earlier.jsx";
import { Lesson } from "./course/lesson.jsx";
import { notePass, ownAnswers } from "./course/progress.js";
import { InputDialog } from "./debugger/input-dialog.jsx";
import { Inspector } from "./debugger/inspector.jsx";
import { breakpointsOf } from "./editor/breakpoints.js";
import { Editor } from "./editor/editor.jsx";
import { CodeFiles, ShareCode } from "./keeping.jsx";
import { checkCode, runCode } from "./outcomes.js";
import { Result } from "./result.jsx";

const NO_STEP = new Store(0);
/** @type {Map<string, Record<string, string> | null>} What Run plays, by slot. */
const inputs = new Map();

/**
 * @param {object} props
 * @param {Py.LabReply} props.view
 * @param {import("./draft.js").Draft} props.draft
 * @param {import("preact").ComponentChildren} props.onward a button, for when the code has passed
 */
export function Bench({ view, draft, onward }) {
  const { exercise } = view.fields;
  const { code, warning } = useStore(draft.state);
  const breakpoints = useStore(breakpointsOf(draft.slot));
  const isProjected = useStore(projecting);
  const { attempt, start, stop } = useAttempt();
  const [hints, setHints] = useState(0);
  const [isChoosing, setChoosing] = useState(false);
  const [showsLesson, setShowsLesson] = useState(true);
  const { outcome } = attempt;

  function run() {
    const { code } = draft.state.value;
    const asked = { exercise, code, own: ownAnswers(), input: inputs.get(view.slot) };
    setShowsLesson(false);
    start(code, (options) => runCode(asked, options));
  }

  function check() {
    setShowsLesson(false);
    start(code, async (options) => {
      const checked = await checkCode({ exercise, code, own: ownAnswers() }, options);
      if (checked.passed && view.slot === exercise) notePass(exercise, code);
      return checked;
    });
  }

  function stepThrough() {
    if (outcome?.input) inputs.set(view.slot, outcome.input);
    outcome?.playback?.player.seek(1);
  }

  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone the stage is below the editor.
  const showStage = () => stage.current?.scrollIntoView({ block: "nearest" });
  useLayoutEffect(() => {
    if (outcome || attempt.problem) showStage();
  }, [outcome, attempt.problem]);

  const current = attempt.code === code ? outcome : undefined;
  const player = current?.playback?.player;
  const step = useStore(player?.step ?? NO_STEP);
  const inspected = isProjected && !showsLesson && outcome?.playback;
  useShowing("values", Boolean(inspected));
  return (
    <>
      <section class="controls" aria-label={tr("Code")}>
        <Editor
          draft={draft}
          next={(player?.recording.lines[step] ?? -1) + 1}
          wrong={(!current?.passed && current?.findings[0]?.line) || 0}
          onRun={run}
        />
        <p class="hint keys">
          {tr("Ctrl+Enter runs. Click a line's number for a breakpoint. Esc, then Tab, leaves.")}
        </p>
        <Alert problem={warning ? { message: warning } : null} />
        <div class="row actions">
          <button type="button" class="primary" onClick={run}>
            {tr("Run")}
          </button>
          <button type="button" onClick={check}>
            {tr("Check")}
          </button>
          <button type="button" disabled={!attempt.progress} onClick={stop}>
            {tr("Stop")}
          </button>
          <button type="button" onClick={() => setChoosing(true)}>
            {tr("Input")}
          </button>
          <button type="button" onClick={() => setHints((hints + 1) % (view.hints.length + 1))}>
            {hints < view.hints.length ? tr("Hint") : tr("Hide")}
          </button>
          <button
            type="button"
            aria-pressed={showsLesson}
            onClick={() => {
              setShowsLesson(!showsLesson || !(outcome || attempt.progress || attempt.problem));
              requestAnimationFrame(showStage);
            }}
          >
            {tr("Lesson")}
          </button>
          <ShareCode view={view} code={code} />
        </div>
        <div class="hints" aria-live="polite">
          {hints > 0 && (
            <p class="note">
              <b>{tr("Hint {number} of {all}.", { number: hints, all: view.hints.length })}</b>{" "}
              {view.hints[hints - 1]}
            </p>
          )}
        </div>
        {inspected && <Inspector playback={inspected} />}
        <EarlierAnswers view={view} code={code} />
        <CodeFiles view={view} draft={draft} />
        {isChoosing && (
          <InputDialog
            view={view}
            input={inputs.get(view.slot) ?? null}
            onChoose={(input) => {
              inputs.set(view.slot, input);
              setChoosing(false);
              run();
            }}
            onClose={() => setChoosing(false)}
          />
        )}
      </section>
      <section ref={stage} class="stage" aria-label={tr("Result")}>
        {showsLesson && <Lesson view={view} />}
        <div class="result" hidden={showsLesson}>
          <Result
            attempt={attempt}
            isStale={!current}
            legend={view.legend}
            breakpoints={breakpoints}
            hidesInspector={isProjected}
          >
            {outcome?.action === "check" && outcome.passed && onward}
            {outcome?.action === "check" && outcome.playback && (
              <button type="button" onClick={stepThrough}>
                {tr("Step through this case")}
              </button>
            )}
          </Result>
        </div>
      </section>
    </>
  );
}
