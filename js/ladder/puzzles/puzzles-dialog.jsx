// Choosing a puzzle: a new one of either kind, today's, one of Lewis Carroll's, or from a spelling list.

import "./puzzles.css";
import { tr } from "../../messages.js";
import { today } from "../../progress/days.js";
import { catalogue } from "../../python/language.js";
import { Store, useStore } from "../../store.js";
import { AgeField } from "../../ui/age-field.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { ButtonsField, FormContext, SelectField, TextField } from "../../ui/fields.jsx";
import { changingList, isEnglish, lengthChoices, usualLength } from "../../ui/lists/languages.js";
import { usePythonAnswer } from "../../ui/python-answer.js";
import { Offers } from "./offers.jsx";
import { SpellingList } from "./spelling-list.jsx";

/**
 * @typedef {import("../../ui/linked-view.js").Fields} Fields
 * @typedef {import("./offers.jsx").Play} Play
 */

const KINDS = [
  { value: "new", label: tr("New") },
  { value: "clue", label: tr("With clues") },
  { value: "classics", label: tr("Classics") },
  { value: "spelling", label: tr("Spelling") },
];

/** @type {Record<string, import("../../ui/fields.jsx").Choice[]>} by the length of the words */
const LEVELS = catalogue.puzzles.levels;

/** Outlives the dialog, so that the next puzzle is two clicks away. */
const choices = new Store(/** @type {Fields} */ ({ kind: "new", ...catalogue.puzzles.defaults }));

/** @param {string} words the language's list */
function chooseLanguage(words) {
  const { value } = choices;
  const kind = value.kind === "clue" && !isEnglish({ words }) ? "new" : value.kind;
  choices.set({ ...value, ...changingList(value, { words }), kind });
}

/**
 * A child who came by a sheet's QR code has chosen no age or kind yet.
 * @param {Fields} puzzle
 * @param {string} words its language's list
 */
export function offerMoreLike({ age, clued }, words) {
  chooseLanguage(words);
  if (age && isEnglish({ words }) && !("age" in choices.value)) {
    choices.set({
      ...choices.value,
      age,
      ...(clued && choices.value.kind === "new" && { kind: "clue" }),
    });
  }
}

/** @param {{ onPlay: Play, onClose: () => void }} props */
export function PuzzlesDialog({ onPlay, onClose }) {
  const fields = useStore(choices);
  /** @param {Fields} changes */
  const change = (changes) => choices.set({ ...choices.value, ...changes });
  const kinds = KINDS.filter(({ value }) => value !== "clue" || isEnglish(fields));
  return (
    <Dialog title={tr("Puzzles")} kind="puzzles" onClose={onClose}>
      <FormContext.Provider value={{ fields, change }}>
        <ButtonsField name="kind" label={tr("Kind of puzzle")} choices={kinds} />
        {["new", "spelling"].includes(fields.kind) && (
          <SelectField
            name="words"
            label={tr("Word list")}
            choices={catalogue.puzzles.languages}
            onPick={chooseLanguage}
          />
        )}
        {fields.kind === "new" && <NewPuzzle onPlay={onPlay} />}
        {fields.kind === "clue" && <NewPuzzle onPlay={onPlay} hasClues />}
        {fields.kind === "classics" && <Classics onPlay={onPlay} />}
        {fields.kind === "spelling" && (
          <SpellingList age={fields.age ?? ""} words={fields.words} onPlay={onPlay} />
        )}
      </FormContext.Provider>
    </Dialog>
  );
}

/** @param {{ onPlay: Play, hasClues?: boolean }} props */
function NewPuzzle({ onPlay, hasClues = false }) {
  const { age = "", level, words } = choices.value;
  const length = choices.value.length || usualLength(choices.value);
  const kind = { kind: hasClues ? "clue" : "", age };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const seed = choices.value.seed ?? "";
    onPlay({ ...kind, words, length: hasClues ? "" : length, level, seed });
  };
  const lengths = lengthChoices(choices.value);
  const levels = LEVELS[length].map((each) => (hasClues ? { ...each, about: "" } : each));
  return (
    <form class="stack" onSubmit={submit}>
      <div class="puzzle-choices">
        <AgeField hasClues={hasClues} />
        {!hasClues && (
          <SelectField name="length" label={tr("Word length")} choices={lengths} usually={length} />
        )}
        <SelectField name="level" label={tr("Level")} choices={levels} />
      </div>
      <TextField
        name="seed"
        label={tr("Seed")}
        hint={tr("Leave it empty for a surprise. The same seed gives everyone the same puzzle.")}
      />
      <div class="row">
        <button type="submit" class="primary">
          {tr("New puzzle")}
        </button>
        {isEnglish(choices.value) && (
          <button type="button" onClick={() => onPlay({ ...kind, daily: today() })}>
            {tr("Today’s puzzle")}
          </button>
        )}
      </div>
    </form>
  );
}

/** @param {{ onPlay: Play }} props */
function Classics({ onPlay }) {
  const offers = usePythonAnswer("puzzles.classics", {});
  return (
    <>
      <p>
        {tr(
          "Lewis Carroll, who wrote about Alice, set these in 1879. Can you do as well as he did?",
        )}
      </p>
      {offers ? (
        <Offers offers={offers} onPlay={onPlay} />
      ) : (
        <progress aria-label={tr("Loading")} />
      )}
    </>
  );
}
