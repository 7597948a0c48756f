// The reader's age, which puzzles and sheets can be held to.

import { useContext } from "preact/hooks";
import { tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import { FormContext, SelectField } from "./fields.jsx";
import { isEnglish } from "./lists/languages.js";

const { ages, clueAge } = catalogue.puzzles;

/** @param {{ hasClues: boolean }} props A clue ladder is always for some age. */
export function AgeField({ hasClues }) {
  const { fields } = useContext(FormContext);
  if (!isEnglish(fields) && !fields.age) return null; // An age from a link must be removable.
  const choices = hasClues ? ages : [{ value: "", label: tr("Any age") }, ...ages];
  return (
    <SelectField name="age" label={tr("Age")} choices={choices} usually={hasClues ? clueAge : ""} />
  );
}
