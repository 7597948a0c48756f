// Code coming and going: by link, as a file, or back to how it began.

import { useLayoutEffect, useState } from "preact/hooks";
import { callPython } from "../python/client.js";
import { download } from "../ui/download.js";
import { FilePicker } from "../ui/file-picker.jsx";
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
  const { state, run } = useTask();
  /** @param {File} file */
  const open = (file) =>
    run("Opening", async (options) => {
      draft.replace(await callPython("lab.open_code", {}, { ...options, files: { file } }));
      return `Opened ${file.name}.`;
    });
  return (
    <MoreOptions>
      <div class="row files">
        <button type="button" onClick={() => save(view, code)}>
          Download
        </button>
        <FilePicker label="Open a file" accept=".py,.txt" onFile={open} />
        <button type="button" onClick={() => draft.replace(view.starter)}>
          Start again
        </button>
        <button type="button" disabled={!earlier.length} onClick={() => draft.bringBack()}>
          Bring back
        </button>
      </div>
      <p class="hint">Bring back fetches the code you had before Open a file or Start again.</p>
      <TaskStatus state={state} />
    </MoreOptions>
  );
}
