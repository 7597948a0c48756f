// A week's spelling words go in, and puzzles that use them come out.

import { useId } from "preact/hooks";
import { listed, plural, tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { Store, useStore } from "../../store.js";
import { AgeField } from "../../ui/age-field.jsx";
import { Alert, ProgressBar } from "../../ui/status.jsx";
import { TableButton } from "../../ui/table/table-button.jsx";
import { useTask } from "../../ui/task.jsx";
import { Offers } from "./offers.jsx";

/** @typedef {{ text: string, made?: Py.SpellingOffers }} List */

/** Outlives the dialog, so that the other puzzles are still there after one has been played. */
const list = new Store(/** @type {List} */ ({ text: "" }));

/** @param {{ age: string, words: string, onPlay: import("./offers.jsx").Play }} props */
export function SpellingList({ age, words, onPlay }) {
  const { text, made } = useStore(list);
  const { state, run } = useTask();
  const id = useId();

  const make = () =>
    run(tr("Making puzzles"), async (options) => {
      list.set({ text });
      const answer = await callPython("puzzles.spelling", { text, age, list_name: words }, options);
      list.set({ ...list.value, made: answer });
      return "";
    });

  return (
    <>
      <div class="field">
        <label for={id}>{tr("Spelling words")}</label>
        <textarea
          id={id}
          rows={3}
          value={text}
          placeholder={tr("Type or paste this week’s words")}
          autocapitalize="none"
          onInput={(event) => list.set({ made, text: event.currentTarget.value })}
        />
        <Alert problem={state.problem} />
      </div>
      <AgeField hasClues />
      <TableButton kind="spelling" text={text} onUse={(text) => list.set({ text })} />
      <button type="button" class="primary" onClick={make}>
        {tr("Make puzzles")}
      </button>
      {state.progress && <ProgressBar progress={state.progress} />}
      <p role="status">{made && `${summary(made)} ${made.guesses}`}</p>
      {made && made.used > 0 && <Offers offers={made.puzzles} onPlay={onPlay} />}
      {made && made.unused.length > 0 && <Unused groups={made.unused} />}
    </>
  );
}

/** @param {Py.SpellingOffers} made */
function summary({ puzzles, used, read }) {
  const words = plural("{count:,} word", "{count:,} words", read);
  return plural(
    "{count:,} puzzle, using {used} of {words}.",
    "{count:,} puzzles, using {used} of {words}.",
    puzzles.length,
    { used, words },
  );
}

/** @param {{ groups: Py.Unused[] }} props */
function Unused({ groups }) {
  return (
    <section class="unused">
      <h3>{tr("Not used")}</h3>
      {groups.map(({ reason, words }) => (
        <p key={reason}>
          <b>{listed(words)}</b>
          <span class="hint">{reason}</span>
        </p>
      ))}
    </section>
  );
}
