// Which language a word list is in. Each language is known by the name of its usual list.

import { catalogue, language } from "../../python/language.js";

/**
 * @typedef {import("../linked-view.js").Fields} Fields
 * @typedef {Pick<typeof catalogue.puzzles, "lengths" | "usualLengths">} Lengths
 */

export const ENGLISH = catalogue.ladder.defaults.words;

/** @type {Record<string, Lengths>} */
const OTHERS = catalogue.puzzles.otherLanguages;

/** @param {string} name */
const orEnglish = (name) => (Object.hasOwn(OTHERS, name) ? name : ENGLISH);

export const readersLanguage = () => orEnglish(language.split("-")[0]);

/** @param {Fields} fields */
export const languageOf = (fields) => orEnglish(fields.with || fields.words);

/** @param {Fields} fields Only English has ages and our clues. */
export const isEnglish = (fields) => languageOf(fields) === ENGLISH;

/** @type {(fields: Fields) => Lengths} */
const lengthsIn = (fields) => OTHERS[languageOf(fields)] ?? catalogue.puzzles;

/** @param {Fields} fields */
export const lengthChoices = (fields) => lengthsIn(fields).lengths;

/** @param {Fields} fields */
export function usualLength(fields) {
  return /** @type {Record<string, string>} */ (lengthsIn(fields).usualLengths)[fields.age ?? ""];
}

/**
 * These changes of list, and those that clear what another language may not have.
 * @param {Fields} fields
 * @param {Fields} changes
 * @returns {Fields}
 */
export function changingList(fields, changes) {
  const isSame = languageOf({ ...fields, ...changes }) === languageOf(fields);
  return isSame ? changes : { ...changes, age: "", length: "" };
}
