// The line that says where work is kept, and the dialog that backs it up and restores it.

import "./backup.css";
import { useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { Dialog } from "../dialog.jsx";
import { FilePicker } from "../file-picker.jsx";
import { TaskStatus, useTask } from "../task.jsx";
import { restoreBackup, saveBackup } from "./backup-file.js";

export function BackupLine() {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="backup-line">
      <p class="hint">{tr("Your work is only in this browser, which may clear it.")}</p>
      <button type="button" onClick={() => setOpen(true)}>
        {tr("Backup")}
      </button>
      {isOpen && <BackupDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

/** @param {{ onClose: () => void }} props */
function BackupDialog({ onClose }) {
  const { state, run } = useTask();
  return (
    <Dialog title={tr("Backup")} kind="backup" onClose={onClose}>
      <p>
        {tr(
          "A backup is one file with your word lists, code, stars and games. Restoring it, here or on another computer, adds to what is there.",
        )}
      </p>
      <div class="backup-buttons">
        <button type="button" class="primary" onClick={() => run(tr("Working"), saveBackup)}>
          {tr("Save a backup")}
        </button>
        <FilePicker
          label={tr("Restore a backup")}
          accept=".json,.txt"
          onFile={(file) => run(tr("Opening"), (options) => restoreBackup(file, options))}
        />
      </div>
      <TaskStatus state={state} />
    </Dialog>
  );
}
