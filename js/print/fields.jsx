// Controls that only the Print tab needs.

import { useContext, useId, useLayoutEffect, useState } from "preact/hooks";
import catalogue from "../../build/catalogue.json";
import { DraftInput, FormContext, useField } from "../ui/fields.jsx";
import { Store, useStore } from "../ui/store.js";

/** The class, one a line. Children's names stay in memory: never in a link, history or storage. */
export const names = new Store("");

/** @param {{ field: ReturnType<typeof useField> }} props its problem is shown where there is room */
export function CountField({ field: { value, set, aria } }) {
  const hasNames = Boolean(useStore(names).trim());
  const id = useId();
  return (
    <div class="field">
      <label for={id}>How many</label>
      <DraftInput
        id={id}
        type="number"
        min={1}
        max={catalogue.print.mostPuzzles}
        value={value}
        disabled={hasNames}
        onChange={(/** @type {any} */ event) => set(event.currentTarget.value)}
        {...aria}
      />
    </div>
  );
}

export function NamesField() {
  return (
    <Lines
      label="Names"
      hint="One a line, for a sheet each. This sets How many. Names are never put in a link."
      value={useStore(names)}
      onCommit={(text) => names.set(text)}
    />
  );
}

/**
 * @param {{ name: string, label: string, hint: string, rows?: number, prompts?: string[] }} props `prompts` are
 *   words that each get a line to fill in
 */
export function LinesField({ name, label, hint, rows, prompts = [] }) {
  const { value, set, aria, alert } = useField(name);
  const lines = value.split("\n").filter(Boolean);
  const blanks = prompts
    .map((word) => `${word}: `)
    .filter((blank) => !lines.some((line) => line.startsWith(blank)));
  return (
    <Lines
      label={label}
      hint={hint}
      rows={rows}
      value={[...lines, ...blanks].join("\n")}
      onCommit={set}
      aria={aria}
      alert={alert}
    />
  );
}

/**
 * A box that keeps what was typed if it is refused, and while the user is still in it.
 * @param {{ label: string, hint: string, value: string, onCommit: (text: string) => void,
 *   rows?: number, aria?: object, alert?: import("preact").ComponentChild }} props
 */
function Lines({ label, hint, value, onCommit, rows = 4, aria, alert }) {
  const id = useId();
  const [draft, setDraft] = useState(value);
  useLayoutEffect(() => {
    if (document.activeElement?.id !== id) setDraft(value);
  }, [useContext(FormContext).view]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        autocomplete="off"
        spellcheck={false}
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => onCommit(event.currentTarget.value)}
        {...aria}
      />
      {alert}
      <p class="hint">{hint}</p>
    </div>
  );
}
