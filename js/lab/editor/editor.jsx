// Loads the editor, and keeps it in step with the draft and the timeline.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { importAsset } from "../../python/assets.js";
import { asProblem } from "../../python/failure.js";
import { Store, useStore } from "../../store.js";
import { beginWork } from "../../ui/page-state.js";
import { Alert } from "../../ui/status.jsx";

const WORDS = {
  label: tr("Your code"),
  description: tr("Tab indents. To leave, press Escape and then Tab."),
};
const NO_STEP = new Store(0);
/** @type {typeof import("./codemirror.js") | undefined} */
let library;

/**
 * @param {object} props
 * @param {import("../draft.js").Draft} props.draft
 * @param {import("../attempt.js").Attempt} props.attempt if it is of this very code
 * @param {() => void} props.onRun
 */
export function Editor({ draft, attempt: { outcome, line }, onRun }) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [editor, setEditor] = useState(
    /** @type {import("./codemirror.js").CodeEditor | null} */ (null),
  );
  const [problem, setProblem] = useState(
    /** @type {import("../../python/failure.js").Problem | null} */ (null),
  );

  async function load() {
    const endWork = beginWork();
    setProblem(null);
    try {
      library ??= await importAsset("editor.js");
      const listeners = { onChange: draft.type, onRun };
      if (library && host.current) {
        setEditor(new library.CodeEditor(host.current, draft.state.value.code, listeners, WORDS));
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

  const player = outcome?.playback?.player;
  const step = useStore(player?.step ?? NO_STEP);
  const next = (player?.recording.lines[step] ?? -1) + 1;
  const wrong = (!outcome?.passed && outcome?.findings[0]?.line) || line || 0;
  useLayoutEffect(() => editor?.light(next, wrong), [editor, outcome, next, wrong]);

  return (
    <>
      <Alert problem={problem} onRetry={load} />
      <div class="editor" ref={host} />
    </>
  );
}
