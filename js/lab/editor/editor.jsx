// Loads the editor, and keeps it in step with the draft and its breakpoints.

import "./editor.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed, plural, tr } from "../../messages.js";
import { importAsset } from "../../python/assets.js";
import { asProblem } from "../../python/failure.js";
import { useStore } from "../../store.js";
import { beginWork } from "../../ui/page-state.js";
import { Alert } from "../../ui/status.jsx";
import { breakpointsOf } from "./breakpoints.js";
import { StrayNote } from "./stray-note.jsx";

/** @type {import("./codemirror.js").Words} */
const WORDS = {
  label: tr("Your code"),
  description: tr(
    "Tab indents. F9 sets or clears a breakpoint. To leave, press Escape and then Tab.",
  ),
  breakpointSet: (line) => tr("Breakpoint set on line {line}.", { line }),
  breakpointCleared: (line) => tr("Breakpoint cleared from line {line}.", { line }),
};
/** @type {typeof import("./codemirror.js") | undefined} */
let library;

/**
 * Lines count from 1, and 0 is none. Another draft needs another key.
 * @param {object} props
 * @param {import("../draft.js").Draft} props.draft
 * @param {number} props.next the line that runs next
 * @param {number} props.wrong the line of an error
 * @param {() => void} props.onRun
 */
export function Editor({ draft, next, wrong, onRun }) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [editor, setEditor] = useState(
    /** @type {import("./codemirror.js").CodeEditor | null} */ (null),
  );
  const [problem, setProblem] = useState(
    /** @type {import("../../python/failure.js").Problem | null} */ (null),
  );
  const [strays, setStrays] = useState(
    /** @type {import("./stray-marks.js").MarkedStray[]} */ ([]),
  );
  const breakpoints = breakpointsOf(draft.slot);
  const latestRun = useRef(onRun);
  latestRun.current = onRun;

  async function load() {
    const endWork = beginWork();
    setProblem(null);
    try {
      library ??= await importAsset("editor.js");
      /** @type {import("./codemirror.js").Listeners} */
      const listeners = {
        onChange: draft.type,
        onBreakpoints: (lines) => breakpoints.set(lines),
        onStrays: setStrays,
        onRun: () => latestRun.current(),
      };
      if (library && host.current) {
        const shown = { slot: draft.slot, code: draft.state.value.code };
        setEditor(new library.CodeEditor(host.current, shown, listeners, WORDS));
      }
    } catch (error) {
      setProblem(asProblem(error));
    }
    endWork();
  }
  useLayoutEffect(() => void load(), []);

  useLayoutEffect(() => {
    if (!editor) return;
    const stop = draft.state.listen(({ code }) => editor.show(code));
    return () => {
      stop();
      editor.close();
    };
  }, [editor]);

  const { code } = useStore(draft.state);
  useLayoutEffect(() => editor?.light(next, wrong), [editor, code, next, wrong]);

  return (
    <>
      <Alert problem={problem} onRetry={load} />
      <div class="editor" ref={host} data-takes-escape />
      <SpokenBreakpoints lines={useStore(breakpoints)} />
      <StrayNote strays={strays} onMend={() => editor?.mend()} />
    </>
  );
}

/**
 * Screen readers do not see the dots.
 * @param {{ lines: number[] }} props
 */
function SpokenBreakpoints({ lines }) {
  if (!lines.length) return null;
  const blanks = { lines: listed(lines.map(String)) };
  return (
    <p class="spoken">
      {plural("Breakpoint on line {lines}.", "Breakpoints on lines {lines}.", lines.length, blanks)}
    </p>
  );
}
