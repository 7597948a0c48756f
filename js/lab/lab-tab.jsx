// The Lab tab: a student writes the algorithm, watches it run, and is shown what is wrong.

import "./lab.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { Store, useStore } from "../store.js";
import { FormContext, SelectField } from "../ui/fields.jsx";
import { Alert, Working } from "../ui/status.jsx";
import { useLinkedView } from "../ui/use-linked-view.js";
import { useAttempt } from "./attempt.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor/editor.jsx";
import { CodeFiles, ShareCode } from "./keeping.jsx";
import { Result } from "./result.jsx";
import { warmSandbox } from "./sandbox.js";

const NO_STEP = new Store(0);

export function LabTab() {
  const { view, fields, problem, request, progress, linked } = useLinkedView(
    "lab",
    {},
    (request, options) => callPython("lab.show", request, options),
  );
  useLayoutEffect(() => {
    if (view) warmSandbox();
  }, [Boolean(view)]);
  if (!view) {
    return (
      <main class="workspace lab empty">
        <div class="stage">
          <Alert problem={problem} onRetry={linked.retry} />
          {problem && (
            <button type="button" onClick={() => linked.replace({})}>
              {tr("Go to the first exercise")}
            </button>
          )}
          {request && <Working progress={progress} onCancel={linked.cancel} />}
        </div>
      </main>
    );
  }
  return (
    <FormContext.Provider value={{ fields, change: linked.change }}>
      <main class="workspace lab">
        <section class="task" aria-label={tr("Task")}>
          <div class="row">
            <SelectField
              name="exercise"
              label={tr("Exercise")}
              choices={view.exercises}
              onPick={(exercise) => linked.replace({ exercise })}
            />
            <SelectField
              name="bug"
              label={tr("Challenge")}
              choices={[{ value: "", label: tr("Write it yourself") }, ...view.bugs]}
              onPick={(bug) => linked.change({ bug, code: "" })}
            />
          </div>
          <Alert problem={problem} onRetry={linked.retry} />
          <p>
            {view.brief}{" "}
            {view.fields.bug && <b>{tr("This code has one mistake. Find it and mend it.")}</b>}
          </p>
          {view.fields.code && (
            <div class="note">
              <p>
                {tr(
                  "This code came from a link. Read it before you run it. Your own work is safe.",
                )}
              </p>
              <button type="button" onClick={() => linked.change({ code: "" })}>
                {tr("Back to my code")}
              </button>
            </div>
          )}
        </section>
        <Bench key={view.slot} view={view} />
      </main>
    </FormContext.Provider>
  );
}

/** @param {{ view: Py.LabReply }} props */
function Bench({ view }) {
  const draft = useMemo(() => new Draft(view.slot, view.starter), []);
  useLayoutEffect(() => draft.follow(), []);
  const { code, warning } = useStore(draft.state);
  const { attempt, start, stop } = useAttempt(view.fields.exercise, draft);
  const [hints, setHints] = useState(0);
  const isCurrent = attempt.code === code;
  const { outcome, line } = isCurrent ? attempt : {};
  const player = outcome?.playback?.player;
  const step = useStore(player?.step ?? NO_STEP);
  const next = (player?.recording.lines[step] ?? -1) + 1;
  const wrong = (!outcome?.passed && outcome?.findings[0]?.line) || line || 0;
  return (
    <>
      <section class="controls" aria-label={tr("Code")}>
        <Editor draft={draft} next={next} wrong={wrong} onRun={() => start("run")} />
        <p class="hint keys">
          {tr("Ctrl+Enter runs. Tab indents. To leave the editor, press Esc and then Tab.")}
        </p>
        <Alert problem={warning ? { message: warning } : null} />
        <div class="row">
          <button type="button" class="primary" onClick={() => start("run")}>
            {tr("Run")}
          </button>
          <button type="button" onClick={() => start("check")}>
            {tr("Check")}
          </button>
          <button type="button" disabled={!attempt.progress} onClick={stop}>
            {tr("Stop")}
          </button>
          <button type="button" onClick={() => setHints((hints + 1) % (view.hints.length + 1))}>
            {hints < view.hints.length ? tr("Hint") : tr("Hide")}
          </button>
          <ShareCode view={view} code={code} />
        </div>
        <div class="hints" aria-live="polite">
          {hints > 0 && (
            <p class="note">
              <span>
                <b>{tr("Hint {number} of {all}.", { number: hints, all: view.hints.length })}</b>{" "}
                {view.hints[hints - 1]}
              </span>
            </p>
          )}
        </div>
        <CodeFiles view={view} draft={draft} />
      </section>
      <Result attempt={attempt} legend={view.legend} isCurrent={isCurrent} />
    </>
  );
}
