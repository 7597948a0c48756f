// Choosing a puzzle: a new one of either kind, today's, one of Lewis Carroll's, or from a spelling list.

import "./puzzles.css";
import { tr } from "../../messages.js";
import { today } from "../../progress/days.js";
import { catalogue } from "../../python/language.js";
import { Store, useStore } from "../../store.js";
import { AgeField, usualLength } from "../../ui/age-field.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { ButtonsField, FormContext, SelectField, TextField } from "../../ui/fields.jsx";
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

/**
 * A child who came by a sheet's QR code has chosen no age or kind yet.
 * @param {Fields} puzzle
 */
export function offerMoreLike({ age, clued }) {
  if (age && !("age" in choices.value)) {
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
  return (
    <Dialog title={tr("Puzzles")} kind="puzzles" onClose={onClose}>
      <FormContext.Provider value={{ fields, change }}>
        <ButtonsField name="kind" label={tr("Kind of puzzle")} choices={KINDS} />
        {fields.kind === "new" && <NewPuzzle onPlay={onPlay} />}
        {fields.kind === "clue" && <NewPuzzle onPlay={onPlay} hasClues />}
        {fields.kind === "classics" && <Classics onPlay={onPlay} />}
        {fields.kind === "spelling" && <SpellingList age={fields.age ?? ""} onPlay={onPlay} />}
      </FormContext.Provider>
    </Dialog>
  );
}

/** @param {{ onPlay: Play, hasClues?: boolean }} props */
function NewPuzzle({ onPlay, hasClues = false }) {
  const { age = "", level } = choices.value;
  const length = choices.value.length ?? usualLength({ age });
  const kind = { kind: hasClues ? "clue" : "", age };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    onPlay({ ...kind, length: hasClues ? "" : length, level, seed: choices.value.seed ?? "" });
  };
  const { lengths } = catalogue.puzzles;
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
        <button type="button" onClick={() => onPlay({ ...kind, daily: today() })}>
          {tr("Today’s puzzle")}
        </button>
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
