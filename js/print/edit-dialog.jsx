// Changing one ladder of a set, or adding one. Python checks every key.

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { callPython } from "../python/client.js";
import { Dialog } from "../ui/dialog.jsx";
import { Alert } from "../ui/status.jsx";
import { useTask } from "../ui/task.jsx";

/** @typedef {{ number: number, week: string }} Which Number 0 is a new ladder. */

/** @type {Map<string, Py.LadderDraft>} What was typed outlives the dialog, until it is saved. */
const unsaved = new Map();

let swaps = 0;

/**
 * @param {object} props
 * @param {Py.PrintReply} props.view
 * @param {Which} props.which
 * @param {(changes: import("../ui/linked-view.js").Fields) => void} props.onChange
 * @param {() => void} props.onClose
 */
export function EditDialog({ view, which: { number, week }, onChange, onClose }) {
  const fields = { ...view.fields, week };
  const names = view.fields.puzzles?.split(";")[Math.max(view.weeks.indexOf(week), 0)];
  const key = `${view.fields.kind} ${names?.split(",")[number - 1] ?? ""}`;
  const [typed, setTyped] = useState(unsaved.get(key));
  const [checked, setChecked] = useState(/** @type {Py.CheckedDraft | null} */ (null));
  const [wasSent, setWasSent] = useState(false);
  const [checking, acting] = [useTask(), useTask()];
  useLayoutEffect(() => {
    checking.run("", async (options) => {
      if (!typed) setTyped(await callPython("sheet_edits.draft", { fields, number }, options));
      else setChecked(await callPython("sheet_edits.check", { fields, number, typed }, options));
      return "";
    });
  }, [typed]);

  /** @param {Partial<Py.LadderDraft>} part */
  const type = (part) => {
    if (!typed) return;
    unsaved.set(key, { ...typed, ...part });
    setTyped({ ...typed, ...part });
  };
  /** @param {(options: import("../ui/task.jsx").TaskOptions) => Promise<Py.CheckedDraft["changes"]>} edit */
  const act = (edit) =>
    acting.run("", async (options) => {
      const changes = await edit(options);
      if (changes) {
        unsaved.delete(key);
        onChange(changes);
        onClose();
      }
      return "";
    });
  /** @param {SubmitEvent} event It may come before the last key has been checked. */
  const save = (event) => {
    event.preventDefault();
    setWasSent(true);
    if (typed)
      act(async (options) => {
        return (await callPython("sheet_edits.check", { fields, number, typed }, options)).changes;
      });
  };
  const swap = () =>
    act((options) => callPython("sheet_edits.swap", { fields, number, attempt: swaps++ }, options));
  const remove = () =>
    act((options) => callPython("sheet_edits.remove", { fields, number }, options));
  const undo = () => {
    unsaved.delete(key);
    setTyped(undefined);
  };

  const problem = typed?.words.trim() || wasSent ? checked?.problem : null;
  const title = number ? tr("Edit ladder {number}", { number }) : tr("Your own ladder");
  return (
    <Dialog title={title} kind="edit-ladder with-last-line" onClose={onClose}>
      {typed && (
        <form class="stack" onSubmit={save}>
          <Line
            label={tr("Words")}
            value={typed.words}
            onType={(words) => type({ words })}
            problem={problem?.field === "words" ? problem : null}
            hint={tr("From top to bottom, with spaces between, like “cat cot dot dog”.")}
          />
          <Line label={tr("Title")} value={typed.title} onType={(title) => type({ title })} />
          {checked?.rungs.map(({ word, instruction, clue, warning }) => (
            <Line
              key={word}
              label={tr("Clue for “{word}”", { word })}
              aside={instruction}
              value={typed.clues[word] ?? clue}
              onType={(text) => type({ clues: { ...typed.clues, [word]: text } })}
              warning={warning}
            />
          ))}
          <div class="last-line">
            <Alert
              problem={acting.state.problem ?? (problem?.field === "words" ? null : problem)}
            />
            <div class="row">
              <button type="submit" class="primary">
                {tr("Save")}
              </button>
              {unsaved.has(key) && (
                <button type="button" onClick={undo}>
                  {tr("Undo")}
                </button>
              )}
              {number > 0 && (
                <>
                  <button type="button" onClick={swap}>
                    {tr("Swap for another")}
                  </button>
                  <button type="button" onClick={remove}>
                    {tr("Remove")}
                  </button>
                </>
              )}
            </div>
          </div>
        </form>
      )}
      <Alert problem={checking.state.problem} />
    </Dialog>
  );
}

/**
 * @param {{ label: string, value: string, onType: (text: string) => void, aside?: string,
 *   hint?: string, warning?: string, problem?: Py.Problem | null }} props
 */
function Line({ label, value, onType, aside, hint, warning, problem }) {
  const id = useId();
  return (
    <div class="field">
      <div class="label-line">
        <label for={id}>{label}</label>
        {aside && <span class="hint">{aside}</span>}
      </div>
      <input
        id={id}
        autocomplete="off"
        value={value}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-note`}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <div id={`${id}-note`} aria-live="polite">
        {problem ? <Alert problem={problem} /> : hint && <p class="hint">{hint}</p>}
        {warning && <p class="warning">{warning}</p>}
      </div>
    </div>
  );
}
