// Saves the maze on screen as a picture, as text or as data.

import { useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { Dialog } from "../../ui/dialog.jsx";
import { download } from "../../ui/download.js";
import { TaskStatus, useTask } from "../../ui/task.jsx";
import { svgAsPng } from "./png.js";

const SVG = { format: "svg", type: "image/svg+xml" };
const KINDS = [
  { ...SVG, label: "PNG", extension: "png", about: tr("A picture for slides and documents.") },
  {
    ...SVG,
    label: "SVG",
    extension: "svg",
    about: tr("Sharp at any size, for editors and cutters."),
  },
  {
    format: "text",
    type: "text/plain;charset=utf-8",
    label: tr("Text"),
    extension: "txt",
    about: tr("Blocks that you can edit and open again. Square mazes only."),
  },
  {
    format: "json",
    type: "application/json",
    label: "JSON",
    extension: "json",
    about: tr("Cells and walls, for your own programs."),
  },
];

/** @param {{ view: Py.MazeReply, onClose: () => void }} props */
export function SaveDialog({ view, onClose }) {
  const [solved, setSolved] = useState(view.fields.solve === "1");
  const { state, run } = useTask();
  /** @param {(typeof KINDS)[number]} kind */
  const save = ({ format, type, extension }) =>
    run(tr("Making the file"), async (options) => {
      const fields = { ...view.fields, solve: solved ? "1" : "" };
      let file = new Blob([await callPython("files.export", { fields, format }, options)], {
        type,
      });
      if (extension === "png") file = await svgAsPng(file);
      options.signal.throwIfAborted();
      const name = `maze-${view.code}${solved ? "-solved" : ""}.${extension}`;
      return download(name, file);
    });
  return (
    <Dialog title={tr("Save a file")} onClose={onClose}>
      <label class="switch">
        <input
          type="checkbox"
          checked={solved}
          onChange={(event) => setSolved(event.currentTarget.checked)}
        />
        {tr("Include the solution")}
      </label>
      {KINDS.map((kind) => (
        <div class="file-line" key={kind.extension}>
          <button
            type="button"
            disabled={kind.format === "text" && !view.hasText}
            aria-describedby={`about-${kind.extension}`}
            onClick={() => save(kind)}
          >
            {kind.label}
          </button>
          <p id={`about-${kind.extension}`}>{kind.about}</p>
        </div>
      ))}
      <TaskStatus state={state} />
    </Dialog>
  );
}
