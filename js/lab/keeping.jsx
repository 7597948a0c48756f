// Code coming and going: by link, as a file, or back to how it began.

import "./keeping.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { tr, trIn } from "../messages.js";
import { callPython } from "../python/client.js";
import { useStore } from "../store.js";
import { BackupLine } from "../ui/backup/backup.jsx";
import { download } from "../ui/download.js";
import { FilePicker } from "../ui/file-picker.jsx";
import { Share } from "../ui/share.jsx";
import { TaskStatus, useTask } from "../ui/task.jsx";
import { MoreOptions } from "../ui/workspace.jsx";

/**
 * @param {Py.LabReply} view
 * @param {string} code
 */
function save(view, code) {
  download(`${view.slot}.py`, new Blob([code], { type: "text/x-python" }));
}

/** @param {{ view: Py.LabReply, code: string }} props */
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

/** @param {{ view: Py.LabReply, draft: import("./draft.js").Draft }} props */
export function CodeFiles({ view, draft }) {
  const { code, earlier } = useStore(draft.state);
  const { state, run } = useTask();
  const { exercise } = view.fields;
  /** @param {File} file */
  const open = (file) =>
    run(tr("Opening"), async (options) => {
      draft.replace(await callPython("lab.open_code", { file, exercise }, options));
      return tr("Opened {file}.", { file: file.name });
    });
  return (
    <div class="keeping">
      <MoreOptions>
        <div class="row files">
          <button type="button" onClick={() => save(view, code)}>
            {tr("Download")}
          </button>
          <FilePicker label={tr("Open a file")} accept=".py,.txt,.json" onFile={open} />
          <button type="button" onClick={() => draft.replace(view.starter)}>
            {trIn("code", "Start again")}
          </button>
          <button type="button" disabled={!earlier.length} onClick={() => draft.bringBack()}>
            {tr("Bring back")}
          </button>
        </div>
        <p class="hint">
          {tr("Bring back fetches the code you had before Open a file or Start again.")}
        </p>
        <TaskStatus state={state} />
      </MoreOptions>
      <BackupLine />
    </div>
  );
}
