// The two words of a ladder. Whichever button sends the form also chooses the mode.

import { useContext } from "preact/hooks";
import { DraftInput, FormContext, useField } from "../ui/fields.jsx";

/** @param {{ kind: string, children: import("preact").ComponentChildren }} props */
export function EndsForm({ kind, children }) {
  const { change } = useContext(FormContext);
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const send = (event) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const mode = /** @type {HTMLButtonElement} */ (event.submitter).value;
    change({ from: String(typed.get("from")), to: String(typed.get("to")), mode });
  };
  return (
    <form class={kind} onSubmit={send}>
      <WordField name="from" label="From" />
      <WordField name="to" label="To" />
      {children}
    </form>
  );
}

/** @param {{ name: string, label: string }} props */
function WordField({ name, label }) {
  const { value, aria, alert } = useField(name);
  return (
    <div class="field">
      <label for={`word-${name}`}>{label}</label>
      <DraftInput id={`word-${name}`} class="word-input" name={name} value={value} {...aria} />
      {alert}
    </div>
  );
}
