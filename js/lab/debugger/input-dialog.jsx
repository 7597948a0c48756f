// Lets the student choose the case that Run plays.

import { useId, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { Dialog } from "../../ui/dialog.jsx";
import { TaskStatus, useTask } from "../../ui/task.jsx";

/** @typedef {Record<string, string>} Fields */

const LONG_BOXES = ["walls", "calls", "words"];
/** @type {Map<string, Fields>} What was typed and not yet run, by exercise. */
const unsent = new Map();

/**
 * @param {object} props
 * @param {Py.LabReply} props.view
 * @param {Fields | null} props.input what Run plays now, if it is not the example
 * @param {(input: Fields | null) => void} props.onChoose
 * @param {() => void} props.onClose
 */
export function InputDialog({ view, input, onChoose, onClose }) {
  const { exercise } = view.fields;
  const [typed, setTyped] = useState(unsent.get(exercise) ?? {});
  const { state, run } = useTask();
  const id = useId();
  const given = input ?? view.example;
  // Walls and calls that she did not type belong to the old size, so a new size picks new ones.
  const isResized = view.inputs.some(
    ({ name, ifEmpty }) => !ifEmpty && name in typed && typed[name] !== given[name],
  );
  const fields = Object.fromEntries(
    view.inputs.map(({ name, ifEmpty }) => [
      name,
      typed[name] ?? (ifEmpty && isResized ? "" : given[name]),
    ]),
  );

  /** @param {Fields | null} chosen */
  const choose = (chosen) => {
    unsent.delete(exercise);
    onChoose(chosen);
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    run(tr("Working"), async (options) => {
      choose(await callPython("lab.read_input", { exercise, fields }, options));
      return "";
    });
  };
  return (
    <Dialog title={tr("Choose the input")} onClose={onClose}>
      <form class="inputs" onSubmit={submit}>
        {view.inputs.map(({ name, label, ifEmpty }, index) => {
          const isLong = LONG_BOXES.includes(name);
          const next = view.inputs[index + 1];
          const isAlone = index === 0 && (!next || LONG_BOXES.includes(next.name));
          const box = {
            id: id + name,
            value: fields[name],
            spellcheck: false,
            autocomplete: "off",
            "aria-invalid": state.problem?.field === name,
            /** @param {{ currentTarget: { value: string } }} event */
            onInput: ({ currentTarget: { value } }) => {
              unsent.set(exercise, { ...typed, [name]: value });
              setTyped({ ...typed, [name]: value });
            },
          };
          return (
            <div key={name} class={isLong || isAlone ? "field long" : "field"}>
              <label for={box.id}>{label}</label>
              {isLong ? (
                <textarea {...box} autocapitalize="none" rows={4} />
              ) : (
                <input {...box} autocapitalize="none" />
              )}
              {ifEmpty && <p class="hint">{ifEmpty}</p>}
            </div>
          );
        })}
        <div class="long">
          <TaskStatus state={state} />
        </div>
        <button type="submit" class="primary">
          {tr("Run with this")}
        </button>
        <button type="button" onClick={() => choose(null)}>
          {tr("Use the example")}
        </button>
      </form>
    </Dialog>
  );
}
