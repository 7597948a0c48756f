// A book's sections, and the settings that only a book has.

import { useContext } from "preact/hooks";
import { tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import {
  DraftInput,
  FormContext,
  numberChoices,
  SelectField,
  SwitchField,
  TextField,
  useField,
} from "../ui/fields.jsx";

const { levels, sectionKinds, mostSections, mostPuzzles, usualBinding, defaults } = catalogue.print;
const { perPage, readyBooks } = catalogue.print;
const BINDINGS = [0, 3, 6, 10, 15, 20]; // in millimetres
const LEVELS = levels.filter(({ value }) => value !== "climb");

export function ReadyBookField() {
  const { fields } = useContext(FormContext);
  const sections = fields.sections || defaults.sections;
  const isReady = readyBooks.some(({ value }) => value === sections);
  const own = isReady ? [] : [{ value: sections, label: tr("Your own sections") }];
  return (
    <SelectField name="sections" label={tr("In the book")} choices={[...readyBooks, ...own]} />
  );
}

/** Python writes each section as its count, level and kind, with spaces between. */
export function SectionsField() {
  const field = useField("sections");
  const sections = (field.value || defaults.sections).split(",").map((text) => text.split(" "));
  const written = (/** @type {string[][]} */ rows) => rows.map((row) => row.join(" ")).join();
  /** @param {string[][]} rows */
  const use = (rows) => {
    field.type(written(rows));
    field.commit();
  };
  /** @type {(index: number, part: number, text: string) => string[][]} */
  const changed = (index, part, text) =>
    sections.map((row, at) =>
      row.map((old, place) => (at === index && place === part ? text : old)),
    );
  /** @type {(index: number, part: number, label: string, choices: typeof LEVELS) => any} */
  const menu = (index, part, label, choices) => (
    <select
      aria-label={label}
      value={sections[index][part]}
      onChange={(event) => use(changed(index, part, event.currentTarget.value))}
    >
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
  return (
    <fieldset class="field sections">
      <legend>{tr("Sections: how many puzzles, their level and their kind")}</legend>
      {sections.map(([count], index) => {
        const number = index + 1;
        const type = (/** @type {string} */ text) => field.type(written(changed(index, 0, text)));
        return (
          <div key={number}>
            <DraftInput
              field={{ ...field, value: count, type, aria: {} }}
              aria-label={tr("Puzzles in section {number}", { number })}
              type="number"
              min={1}
              max={mostPuzzles}
            />
            {menu(index, 1, tr("Level of section {number}", { number }), LEVELS)}
            {menu(index, 2, tr("Kind of section {number}", { number }), sectionKinds)}
            <button
              type="button"
              aria-label={tr("Remove section {number}", { number })}
              disabled={sections.length === 1}
              onClick={() => use(sections.filter((_, at) => at !== index))}
            >
              ×
            </button>
          </div>
        );
      })}
      {field.alert}
      <button
        type="button"
        disabled={sections.length >= mostSections}
        onClick={() => use([...sections, ["4", sections[sections.length - 1][1], "square"]])}
      >
        {tr("Add a section")}
      </button>
    </fieldset>
  );
}

export function BookOptions() {
  const { fields } = useContext(FormContext);
  const widths = numberChoices(BINDINGS, fields.binding, (width) => tr("{width} mm", { width }));
  return (
    <>
      <TextField name="author" label={tr("Author, or a line under the title")} />
      <SelectField
        name="binding"
        label={tr("Extra margin for the binding")}
        choices={widths}
        usually={usualBinding}
      />
      <div>
        <SwitchField name="keys" label={tr("Answer keys")} usually />
        <SwitchField name="name-lines" label={tr("A line for the owner’s name")} usually />
        <SwitchField name="codes" label={tr("Seeds and codes")} />
      </div>
      <SelectField
        name="keys-per-page"
        label={tr("Keys on each page")}
        choices={perPage}
        usually="4"
      />
      <TextField name="seed" label={tr("Seed")} hint={tr("The same seed makes the same book.")} />
    </>
  );
}
