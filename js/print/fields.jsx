// Controls that only the Print tab needs.

import { useId } from "preact/hooks";
import { tr } from "../messages.js";
import { catalogue, language } from "../python/language.js";
import { Store, useStore } from "../store.js";
import { DraftInput, SelectField, useField } from "../ui/fields.jsx";
import { Entries } from "../ui/table/entries.jsx";
import { TableButton } from "../ui/table/table-button.jsx";
import { mayHoldUnsaved } from "../ui/unsaved.js";

/**
 * The class. Children's names stay in memory: never in a link, history or storage. Names that were
 * picked from a table are printed exactly as they are.
 */
export const names = new Store({ text: "", picked: /** @type {string[]} */ ([]) });
mayHoldUnsaved(() => names.value.text.trim());

/**
 * @param {object} props
 * @param {ReturnType<typeof useField>} props.field its problem is shown where there is room
 * @param {number} [props.byNames] how many puzzles the names take
 */
export function CountField({ field, byNames }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{tr("How many")}</label>
      <DraftInput
        id={id}
        field={byNames ? { ...field, value: String(byNames) } : field}
        type="number"
        min={1}
        max={catalogue.print.mostPuzzles}
        disabled={Boolean(byNames)}
      />
    </div>
  );
}

/** @param {{ view: Py.PrintReply | null }} props */
export function WordingFields({ view }) {
  const field = useField("instruction");
  return (
    <>
      <SelectField
        name="lang"
        label={tr("Language of the sheets")}
        choices={catalogue.languages}
        usually={language}
      />
      <Lines
        field={field}
        label={tr("Instruction")}
        placeholder={view?.instruction}
        hint={tr("Leave it empty to use ours.")}
        rows={2}
      />
    </>
  );
}

/** @param {{ view: Py.PrintReply | null }} props */
export function NamesField({ view }) {
  const { text } = useStore(names);
  // Every key counts at once, because the browser's own print gives no warning.
  const field = {
    ...useField("names"),
    value: text,
    type: (/** @type {string} */ text) => names.set({ ...names.value, text }),
  };
  return (
    <Lines
      field={field}
      label={tr("Names")}
      rows={text ? 4 : 2}
      hint={tr(
        "One a line, for a sheet each, or paste a register. Names are never saved or put in a link, so a reload forgets them.",
      )}
    >
      {view && view.names.length > 0 && (
        <>
          <p class="hint">{tr("On the sheets:")}</p>
          <Entries label={tr("Names on the sheets")} first={view.names} count={view.names.length} />
        </>
      )}
      <div role="status">
        {view?.nameNotes.map((note) => (
          <p class="hint" key={note}>
            {note}
          </p>
        ))}
      </div>
      <TableButton
        kind="names"
        text={text}
        onUse={(text) => names.set({ text, picked: text.split("\n") })}
      />
    </Lines>
  );
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {import("../ui/table/kinds.js").Kind} props.kind
 * @param {string} props.label
 * @param {string} props.hint
 * @param {number} [props.rows]
 * @param {string[]} [props.prompts] words that each get a line to fill in
 */
export function ListField({ name, kind, prompts = [], ...rest }) {
  const field = useField(name);
  const lines = field.value.split("\n").filter(Boolean);
  const blanks = prompts
    .filter((word) => !lines.some((line) => line.toLowerCase().match(/\p{L}+/u)?.[0] === word))
    .map((word) => `${word}: `);
  const value = field.isDraft || !blanks.length ? field.value : [...lines, ...blanks].join("\n");
  /** @param {string} text */
  const use = (text) => {
    field.type(text);
    field.commit();
  };
  return (
    <Lines field={{ ...field, value }} {...rest}>
      <TableButton kind={kind} text={field.value} onUse={use} />
    </Lines>
  );
}

/**
 * @param {{ field: ReturnType<typeof useField>, label: string, hint: string, rows?: number,
 *   placeholder?: string, children?: import("preact").ComponentChildren }} props
 */
function Lines({ field, label, hint, rows = 4, placeholder, children }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        value={field.value}
        onInput={(event) => {
          field.type(event.currentTarget.value);
          if (event.inputType === "insertFromPaste") field.commit(); // A pasted list is whole.
        }}
        onBlur={() => field.commit()}
        {...field.aria}
      />
      {field.alert}
      <p class="hint">{hint}</p>
      {children}
    </div>
  );
}
