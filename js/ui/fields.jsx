// Form controls. Each shows the problem that names its field.

import { createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Alert } from "./messages.jsx";

/**
 * @typedef {import("./linked-view.js").Fields} Fields
 * @typedef {object} Form
 * @property {Fields} fields
 * @property {import("../python/failure.js").Problem | null} problem
 * @property {(changes: Fields) => void} change
 * @property {unknown} view a new one resets what was typed
 */

export const FormContext = createContext(/** @type {Form} */ ({}));

/** @param {string} name of a field */
export function useField(name) {
  const { fields, problem, change } = useContext(FormContext);
  const id = useId();
  const mine = problem?.field === name ? problem : null;
  return {
    value: fields[name] ?? "",
    /** @param {string} value */
    set: (value) => change({ [name]: value }),
    aria: mine ? { "aria-invalid": true, "aria-describedby": id } : {},
    alert: <Alert problem={mine} id={id} />,
  };
}

/**
 * An input that keeps what the user typed, even if refused, until a new view arrives.
 * @param {{ value: string, [attribute: string]: unknown }} props
 */
export function DraftInput({ value, ...attributes }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const typing = useRef(false);
  const { view } = useContext(FormContext);
  useLayoutEffect(() => {
    const element = input.current;
    if (element && !(typing.current && document.activeElement === element)) element.value = value;
  }, [view]);
  useLayoutEffect(() => {
    for (const type of ["input", "change"]) {
      input.current?.addEventListener(type, () => {
        typing.current = type === "input";
      });
    }
  }, []);
  return (
    <input
      ref={input}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      {...attributes}
    />
  );
}

/** @param {{ name: string, label: string, hint?: string }} props */
export function TextField({ name, label, hint }) {
  const { value, set, aria, alert } = useField(name);
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <DraftInput
        id={id}
        value={value}
        onChange={(/** @type {any} */ event) => set(event.currentTarget.value)}
        {...aria}
      />
      {alert}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

/**
 * @typedef {{ value: string, label: string, about?: string }} Choice
 * @param {{ name: string, label: string, choices: Choice[], onPick?: (value: string) => void }} props
 */
export function SelectField({ name, label, choices, onPick }) {
  const { value, set, aria, alert } = useField(name);
  const id = useId();
  const chosen = choices.find((choice) => choice.value === value) ?? choices[0];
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
