// Opens a maze from a file that is chosen or dropped, or from pasted text.

import { useId, useRef } from "preact/hooks";
import { callPython } from "../../python/client.js";
import { Dialog } from "../../ui/dialog.jsx";
import { FilePicker } from "../../ui/file-picker.jsx";
import { TaskStatus, useTask } from "../../ui/task.jsx";
import { scrollToPicture } from "../../ui/workspace.jsx";

const EXAMPLE = "#######\nS   # #\n# # # #\n# #   E\n#######";

/** @param {{ onOpen: (fields: Record<string, string>) => void, onClose: () => void }} props */
export function OpenDialog({ onOpen, onClose }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const id = useId();
  const { state, run } = useTask();
  /** @param {Blob | undefined} file */
  const open = (file) =>
    file &&
    run("Reading the maze", async (options) => {
      onOpen(await callPython("files.open_maze", {}, { ...options, files: { file } }));
      onClose();
      scrollToPicture();
      return "";
    });
  /** @param {DragEvent} event */
  const drop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    open(file);
  };
  return (
    <Dialog title="Open a maze" onClose={onClose}>
      <div class="file-kind">
        <FilePicker label="Choose a file" onFile={open} />
        <p>A text maze, or a JSON file saved here.</p>
      </div>
      <div class="field">
        <label for={id}>Or paste a maze</label>
        <textarea
          ref={box}
          id={id}
          class="maze-text"
          rows={8}
          wrap="off"
          autocapitalize="none"
          spellcheck={false}
          placeholder={EXAMPLE}
          onDrop={drop}
        />
        <p class="hint">
          Walls and corridors can be # and space, 1 and 0, @ and -, or blocks. S marks the start and
          E the end.
        </p>
      </div>
      <button
        type="button"
        class="primary"
        onClick={() => open(new Blob([box.current?.value ?? ""]))}
      >
        Open
      </button>
      <TaskStatus state={state} />
    </Dialog>
  );
}
