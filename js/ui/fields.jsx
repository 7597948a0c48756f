// Form controls. Each shows the problem that names its field.

import { createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import { tr } from "../messages.js";
import { Alert } from "./status.jsx";

/**
 * @typedef {import("./linked-view.js").Fields} Fields
 * @typedef {import("../python/failure.js").Problem} Problem
 * @typedef {object} Form
 * @property {Fields} fields
 * @property {(changes: Fields) => void} change
 * @property {Problem | null} [problem] the latest, if it is shown beside its field
 * @property {Problem | null} [shownElsewhere] the latest, if it is not
 * @property {import("./drafts.js").Drafts} [drafts]
 * @property {Pick<import("./linked-view.js").LinkedView<any>, "type" | "commit">} [linked] keeps
 *   the drafts. Without it, each key changes the field.
 */

export const FormContext = createContext(/** @type {Form} */ ({}));

const STOPPED = tr("What you typed here is not in use.");

/** @param {string} name of a field */
export function useField(name) {
  const { fields, change, problem, shownElsewhere, drafts, linked } = useContext(FormContext);
  const id = useId();
  const draft = drafts?.[name];
  const earlier = draft?.problem?.message && draft.problem !== shownElsewhere && draft.problem;
  const mine = problem?.field === name ? problem : earlier || null;
  const isStopped = draft?.stage === "stopped";
  /** @param {string} value */
  const set = (value) => change({ [name]: value });
  return {
    value: draft?.text ?? fields[name] ?? "",
    isDraft: Boolean(draft),
    set,
    /** @param {string} text */
    type: (text) => (linked ? linked.type(name, text) : set(text)),
    commit: (again = false) => linked?.commit(name, again),
    aria: mine ? { "aria-invalid": true, "aria-describedby": id } : {},
    alert: isStopped ? (
      <div class="warning stack">
        <p role="status">{STOPPED}</p>
        <div class="row">
          <button type="button" onClick={() => linked?.commit(name, true)}>
            {tr("Use it")}
          </button>
          <button type="button" onClick={() => linked?.type(name, null)}>
            {tr("Discard it")}
          </button>
        </div>
      </div>
    ) : (
      <Alert problem={mine} id={id} onUndo={draft && (() => linked?.type(name, null))} />
    ),
  };
}

/**
 * An input for a field's text. Leaving it or pressing Enter sends what was typed.
 * @param {{ field: Pick<ReturnType<typeof useField>, "value" | "type" | "commit" | "aria">,
 *   [attribute: string]: unknown }} props
 */
export function DraftInput({ field, ...attributes }) {
  return (
    <input
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      value={field.value}
      onInput={(event) => field.type(event.currentTarget.value)}
      onChange={({ currentTarget: { value } }) => {
        if (value !== field.value) field.type(value); // Some form fillers send no input event.
        field.commit();
      }}
      onBlur={() => field.commit()}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && field.commit(true)}
      {...field.aria}
      {...attributes}
    />
  );
}

/** @param {{ name: string, label: string, hint?: string }} props */
export function TextField({ name, label, hint }) {
  const field = useField(name);
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <DraftInput id={id} field={field} />
      {field.alert}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

/**
 * @typedef {{ value: string, label: string, about?: string }} Choice
 * @param {{ name: string, label: string, choices: Choice[], usually?: string,
 *   onPick?: (value: string) => void }} props
 */
export function SelectField({ name, label, choices, usually = "", onPick }) {
  const { value, set, aria, alert } = useField(name);
  const id = useId();
  const chosen = choices.find((choice) => choice.value === (value || usually)) ?? choices[0];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={chosen.value}
        onChange={(event) => (onPick ?? set)(event.currentTarget.value)}
        {...aria}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
      {alert}
      {chosen.about && <p class="hint">{chosen.about}</p>}
    </div>
  );
}

/** @param {{ name: string, label: string, usually?: boolean }} props */
export function SwitchField({ name, label, usually = false }) {
  const { value, set } = useField(name);
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={value ? value === "1" : usually}
        onChange={(event) => set(event.currentTarget.checked ? "1" : "0")}
      />
      {label}
    </label>
  );
}

/**
 * A row of buttons, one of them pressed. The first is the default.
 * @param {{ name: string, label: string, choices: Choice[] }} props
 */
export function ButtonsField({ name, label, choices }) {
  const { value, set } = useField(name);
  return (
    <fieldset class="row" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === (value || choices[0].value)}
          onClick={() => set(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}

/**
 * The usual numbers, and any other that a link has given.
 * @param {number[]} usual
 * @param {string | undefined} given
 * @param {(number: number) => string} label
 * @returns {Choice[]}
 */
export const numberChoices = (usual, given, label) =>
  [...new Set([...usual, Number(given || 0)])]
    .sort((a, b) => a - b)
    .map((number) => ({ value: String(number), label: label(number) }));
