// The Lab tab: a course of exercises, the maze at its end, and the marking of homework.

import "./lab.css";
import "./from-links.css";
import "./verdict.css";
import "./playing.css";
import "./projector.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { useStore } from "../store.js";
import { FormContext } from "../ui/fields.jsx";
import { Alert, Working } from "../ui/status.jsx";
import { useLinkedView } from "../ui/use-linked-view.js";
import { Bench } from "./bench.jsx";
import { OwnMaze } from "./course/own-maze.jsx";
import { Path } from "./course/path.jsx";
import { nextExercise } from "./course/progress.js";
import { Draft } from "./draft.js";
import { FromLinksButton, LinkNote } from "./from-links.jsx";
import { isPractice } from "./homework/banner.jsx";
import { useDroppedFiles } from "./homework/dropped-files.js";
import { HandIn } from "./homework/hand-in.jsx";
import { marker } from "./homework/marker.js";
import { Marking } from "./homework/marking.jsx";
import { warmSandbox } from "./sandbox.js";
import { Task } from "./task.jsx";

/** @typedef {ReturnType<typeof useLinkedView<Py.LabReply>>} Tab */

export function LabTab() {
  const tab = useLinkedView("lab", {}, (request, options) =>
    callPython("lab.show", request, options),
  );
  const { view, fields, problem, request, progress, linked } = tab;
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
      <Screen view={view} tab={tab} />
    </FormContext.Provider>
  );
}

/** @param {{ view: Py.LabReply, tab: Tab }} props */
function Screen({ view, tab: { problem, linked } }) {
  const { mode, homework = "" } = view.fields;
  const draft = useMemo(
    () => new Draft(view.slot, view.starter, view.fields.code && view.link),
    [view.slot],
  );
  useLayoutEffect(() => draft.follow(), [draft]);
  useStore(draft.state); // The first change to a link's code brings "From links".
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that led here may have gone, and on a phone it was far down the page.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [view.slot, mode]);
  const [isHandingIn, setHandingIn] = useState(false);

  /** @type {import("./course/path.jsx").Go} */
  const go = (fields) => {
    setHandingIn(false);
    linked.replace({ homework, ...fields });
  };
  useDroppedFiles((files) => {
    marker.add(files);
    if (mode !== "mark") go({ mode: "mark" });
  });

  const next = nextExercise(view);
  const [onwardLabel, goOn] = next
    ? [tr("Next: {exercise}", { exercise: next.label }), () => go({ exercise: next.value })]
    : homework
      ? [tr("Next: hand it in"), () => setHandingIn(true)]
      : [tr("Next: your maze"), () => go({ mode: "make" })];
  const writeIt = () => go({ exercise: view.fields.exercise });
  return (
    <main ref={main} tabIndex={-1} class={`workspace lab ${mode ?? "exercise"}`}>
      <section class="task" aria-label={tr("Task")}>
        <Path view={view} go={go}>
          {!mode && (
            <button type="button" onClick={goOn}>
              {tr("Next")}
            </button>
          )}
          {!mode && <FromLinksButton exercises={view.exercises} />}
          {mode !== "mark" && (
            <button type="button" onClick={() => setHandingIn(true)}>
              {homework ? tr("Hand in") : tr("Homework")}
            </button>
          )}
        </Path>
        <Alert problem={problem} onRetry={linked.retry} />
        {!mode && <Task view={view} go={go} />}
        {view.fields.code && (
          <LinkNote view={view} draft={draft} onLeave={() => linked.change({ code: "" })} />
        )}
        {isHandingIn && <HandIn view={view} go={go} onClose={() => setHandingIn(false)} />}
      </section>
      {mode === "make" && <OwnMaze go={go} />}
      {mode === "mark" && (
        <Marking
          view={view}
          onChoose={(set) => linked.change({ homework: set.join() }, "replace")}
        />
      )}
      {!mode && (
        <Bench
          key={view.slot}
          view={view}
          draft={draft}
          onward={
            <button type="button" class="primary" onClick={isPractice(view) ? writeIt : goOn}>
              {isPractice(view) ? tr("Next: write it yourself") : onwardLabel}
            </button>
          }
        />
      )}
    </main>
  );
}
