// The reader's age, which puzzles and sheets can be held to.

import { tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import { SelectField } from "./fields.jsx";

const { ages, clueAge } = catalogue.puzzles;

/** @param {{ hasClues: boolean }} props A clue ladder is always for some age. */
export function AgeField({ hasClues }) {
  const choices = hasClues ? ages : [{ value: "", label: tr("Any age") }, ...ages];
  return (
    <SelectField name="age" label={tr("Age")} choices={choices} usually={hasClues ? clueAge : ""} />
  );
}

/** @param {import("./linked-view.js").Fields} fields */
export function usualLength({ age = "" }) {
  return /** @type {Record<string, string>} */ (catalogue.puzzles.usualLengths)[age];
}
