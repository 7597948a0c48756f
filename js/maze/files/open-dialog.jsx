// Opens a maze from a file that is chosen or dropped, or from pasted text.

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { Store, useStore } from "../../store.js";
import { Dialog } from "../../ui/dialog.jsx";
import { EncodingField } from "../../ui/encoding-field.jsx";
import { droppedFile, FilePicker } from "../../ui/file-picker.jsx";
import { Alert } from "../../ui/status.jsx";
import { TaskStatus, useTask } from "../../ui/task.jsx";
import { scrollToPicture } from "../../ui/workspace.jsx";
import { greysOf } from "./picture.js";
import { PlanChoices } from "./plan-choices.jsx";

/**
 * @typedef {import("../../ui/linked-view.js").Fields} Fields
 * @typedef {{ text: string, file?: File, choices: import("./plan-choices.jsx").Choices }} Source
 * @typedef {Py.MazeReading} Reading
 */

const EXAMPLE = "#######\nS   # #\n# # # #\n# #   E\n#######";

/** Outlives the dialog, so that the user can come back and move an end. */
const latest = new Store(/** @type {Source} */ ({ text: "", choices: {} }));

/** @param {{ onOpen: (fields: Fields) => void, onClose: () => void }} props */
export function OpenDialog({ onOpen, onClose }) {
  const id = useId();
  const source = useStore(latest);
  const [reading, setReading] = useState(/** @type {Reading} */ ({}));
  const { state, run } = useTask();
  /**
   * @param {Source} next
   * @param {(reading: Reading) => boolean | undefined} [shouldOpen]
   */
  const read = (next, shouldOpen) => {
    latest.set(next);
    run(tr("Reading the maze"), async (options) => {
      try {
        const isEmpty = !next.file && !next.text.trim() && !shouldOpen;
        const found = isEmpty ? {} : await readMaze(next, options);
        setReading(found);
        if (found.fields && shouldOpen?.(found)) {
          onOpen(found.fields);
          onClose();
          scrollToPicture();
        }
        return found.remarks?.join(" ") ?? "";
      } catch (error) {
        if (!options.signal.aborted) setReading({});
        throw error;
      }
    });
  };
  useLayoutEffect(() => read(source), []);
  /** @param {File} file */
  const choose = (file) => read({ text: "", file, choices: {} }, ({ isOurs }) => isOurs);
  const { file, choices } = source;
  const { plan } = reading;
  const isDoubtful = choices.encoding || state.problem?.field === "encoding" || reading.isOlder;
  return (
    <Dialog title={tr("Open a maze")} kind="open-maze with-last-line" onClose={onClose}>
      <div class="file-line">
        <FilePicker label={tr("Choose a file")} onFile={choose} />
        <p>{file?.name ?? tr("Text, a black-and-white picture, or JSON saved here.")}</p>
      </div>
      <div class="field">
        <label for={id}>{tr("Or paste a maze")}</label>
        <textarea
          id={id}
          class="maze-text"
          rows={file ? 1 : 6}
          wrap="off"
          autocapitalize="none"
          spellcheck={false}
          placeholder={file ? "" : EXAMPLE}
          value={source.text}
          onInput={(event) => read({ text: event.currentTarget.value, choices: {} })}
          onDrop={droppedFile(choose)}
        />
      </div>
      {plan ? (
        <PlanChoices
          plan={plan}
          isPicture={isPicture(file)}
          isUnsure={reading.problem?.field === "wall" && !choices.wall}
          choices={choices}
          onChoose={(choices) => read({ ...source, choices })}
        />
      ) : (
        <p class="hint">{tr("Walls can be any character, or lines. S and E can mark the ends.")}</p>
      )}
      {!plan && (choices.wall || isPicture(file)) && state.problem && (
        <button
          type="button"
          onClick={() => read({ ...source, choices: choices.wall ? {} : { wall: "white" } })}
        >
          {tr("Swap wall and corridor")}
        </button>
      )}
      {file && isDoubtful && (
        <EncodingField
          value={choices.encoding}
          onPick={(encoding) => read({ ...source, choices: { encoding } })}
        />
      )}
      <div class="last-line">
        <TaskStatus state={state} />
        <Alert problem={reading.problem} />
        <button type="button" class="primary" onClick={() => read(latest.value, () => true)}>
          {tr("Open")}
        </button>
      </div>
    </Dialog>
  );
}

/** @param {File | undefined} file */
const isPicture = (file) => Boolean(file?.type.startsWith("image/"));

/**
 * @param {Source} source
 * @param {import("../../ui/task.jsx").TaskOptions} options
 * @returns {Promise<Reading>}
 */
async function readMaze({ text, file, choices: { start, end, ...choices } }, options) {
  const { file: data, ...size } = file && isPicture(file) ? await greysOf(file) : { file };
  const args = { ...choices, ...size, start: start?.join(), end: end?.join() };
  if (data) return callPython("files.read_maze", { ...args, file: data }, options);
  return callPython("files.read_maze", { ...args, text }, options);
}
