// How far a student has come: for each exercise, the latest code of hers that passed.

import { Store } from "../../store.js";
import { Note } from "../../ui/note.js";

const passedNote = new Note("lab-passed", 1, "answers");
const choiceNote = new Note("setting", 1, "earlier-answers");

/** @returns {Record<string, string>} */
function stored() {
  const entries = Object.entries(passedNote.read());
  return Object.fromEntries(entries.filter(([, code]) => typeof code === "string"));
}

export const passedCode = new Store(stored());
export const usesOwnAnswers = new Store(choiceNote.read().own !== false);
addEventListener("storage", () => passedCode.set({ ...passedCode.value, ...stored() }));

/**
 * @param {string} exercise
 * @param {string} code
 */
export function notePass(exercise, code) {
  passedCode.set({ ...passedCode.value, ...stored(), [exercise]: code });
  passedNote.write(passedCode.value); // If storage is full, the draft says so.
}

/** @param {boolean} own */
export function chooseOwnAnswers(own) {
  usesOwnAnswers.set(own);
  choiceNote.write({ own });
}

/** Those that the module `earlier` holds in place of ours. */
export function ownAnswers() {
  return usesOwnAnswers.value ? passedCode.value : {};
}

/**
 * Where Next leads: on through the homework if there is any, or else through the course.
 * @param {Py.LabReply} view
 */
export function nextExercise({ exercises, homework, fields }) {
  const later = exercises.slice(exercises.findIndex(({ value }) => value === fields.exercise) + 1);
  return later.find(({ value }) => !homework.length || homework.includes(value));
}
