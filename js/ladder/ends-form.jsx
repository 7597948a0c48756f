// The two words of a ladder. Whichever button sends the form also chooses the mode.

import { useContext } from "preact/hooks";
import { tr } from "../messages.js";
import { DraftInput, FormContext, useField } from "../ui/fields.jsx";

/** What the two boxes hold now, whether or not the form has been sent. */
export function typedEnds() {
  const typed = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (document.getElementById(`word-${name}`)).value;
  return { from: typed("from"), to: typed("to") };
}

/** @param {{ kind: string, children: import("preact").ComponentChildren }} props */
export function EndsForm({ kind, children }) {
  const { change } = useContext(FormContext);
  const isRefused = [useField("from"), useField("to")].some(({ aria }) => aria["aria-invalid"]);
  /** @param {SubmitEvent} event */
  const send = (event) => {
    event.preventDefault();
    const mode = /** @type {HTMLButtonElement} */ (event.submitter).value;
    change({ ...typedEnds(), mode });
  };
  return (
    <form class={isRefused ? `${kind} refused` : kind} onSubmit={send}>
      <WordField name="from" label={tr("From")} />
      <WordField name="to" label={tr("To")} />
      {children}
    </form>
  );
}

/** @param {{ name: string, label: string }} props */
function WordField({ name, label }) {
  const field = { ...useField(name), commit: () => {} }; // The form is sent whole.
  return (
    <div class="field">
      <label for={`word-${name}`}>{label}</label>
      <DraftInput id={`word-${name}`} class="word-input" name={name} field={field} />
      {field.alert}
    </div>
  );
}
