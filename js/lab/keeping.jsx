// Code coming and going: by link, as a file, or back to how it began.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { callPython } from "../python/client.js";
import { download } from "../ui/download.js";
import { Share } from "../ui/share.jsx";
import { useStore } from "../ui/store.js";
import { TaskStatus, useTask } from "../ui/task.jsx";
import { MoreOptions } from "../ui/workspace.jsx";

/** @typedef {import("./lab-tab.jsx").LabView} LabView */

/**
 * @param {LabView} view
 * @param {string} code
 */
function save(view, code) {
  download(`${view.slot}.py`, new Blob([code], { type: "text/x-python" }));
}

/** @param {{ view: LabView, code: string }} props */
export function ShareCode({ view, code }) {
  const [link, setLink] = useState(/** @type {string | null | undefined} */ (undefined));
  useLayoutEffect(() => {
    const abort = new AbortController();
    const { signal } = abort;
    callPython("lab.share", { fields: view.fields, code }, { signal })
      .catch(() => undefined)
      .then((made) => signal.aborted || setLink(made));
    return () => abort.abort();
  }, [code]);
  if (link === null) return <Share link={view.link} saveInstead={() => save(view, code)} />;
  return <Share link={code === view.starter ? view.link : link} />;
}

/** @param {{ view: LabView, draft: import("./draft.js").Draft }} props */
export function CodeFiles({ view, draft }) {
  const { code, earlier } = useStore(draft.state);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { state, run } = useTask();
  /** @param {HTMLInputElement} input */
  const open = async (input) => {
    const file = input.files?.[0];
    if (!file) return;
    await run("Opening", async (options) => {
      draft.replace(await callPython("lab.open_code", {}, { ...options, files: { file } }));
      return `Opened ${file.name}.`;
    });
    input.value = ""; // Or the same file could not be chosen twice.
  };
  return (
    <MoreOptions>
      <div class="row files">
        <button type="button" onClick={() => save(view, code)}>
          Download
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <button type="button" onClick={() => draft.replace(view.starter)}>
          Start again
        </button>
        <button type="button" disabled={!earlier.length} onClick={() => draft.bringBack()}>
          Bring back
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".py,.txt"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      <p class="hint">Bring back fetches the code you had before Open a file or Start again.</p>
      <TaskStatus state={state} />
    </MoreOptions>
  );
}
