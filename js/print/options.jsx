// The settings of a print job: a few plain ones first, and the rest under "More options".

import { useContext } from "preact/hooks";
import { listed, tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import { AgeField } from "../ui/age-field.jsx";
import { FormContext, SelectField, SwitchField, TextField, useField } from "../ui/fields.jsx";
import { isTooLong } from "../ui/linked-view.js";
import { lengthChoices, usualLength } from "../ui/lists/languages.js";
import { WordListField } from "../ui/lists/list-field.jsx";
import { LookOptions } from "../ui/maze-form/look-options.jsx";
import { MazeOptions, TrickyField } from "../ui/maze-form/options.jsx";
import { SizeField } from "../ui/maze-form/size-field.jsx";
import { PublicAddressField } from "../ui/public-address.jsx";
import { RenewButton } from "../ui/renew-button.jsx";
import { Share } from "../ui/share.jsx";
import { MoreOptions } from "../ui/workspace.jsx";
import { BookOptions, ReadyBookField, SectionsField } from "./book-options.jsx";
import { CountField, ListField, NamesField, WordingFields } from "./fields.jsx";
import { Starts } from "./starts.jsx";

const { levels, perPage, papers, mostClueLadders } = catalogue.print;
const { ladderKinds, ladderLevels, ladderPapers } = catalogue.print;

/** @type {(choices: import("../ui/fields.jsx").Choice[], values: string[]) => typeof choices} */
const only = (choices, values) => choices.filter(({ value }) => values.includes(value));

const ANY_LENGTH = { value: "", label: tr("Any") };
const EVERY_WEEK = { value: "", label: tr("Every week") };
const BEST_FIT = { value: "", label: tr("Best fit") };

/** @type {Record<string, import("../ui/fields.jsx").Choice[]>} */
const PER_PAGE = {
  mazes: perPage,
  ladders: [BEST_FIT, ...perPage],
  "clue-ladders": [BEST_FIT, ...perPage.filter(({ value }) => Number(value) <= mostClueLadders)],
};

export const FIELDS_SHOWN = [
  "count",
  "title",
  "instruction",
  "only",
  "seed",
  "spelling",
  "clues",
  "names",
  "sections",
  "author",
];

/** @param {{ view: Py.PrintReply | null }} props */
export function MainOptions({ view }) {
  const { fields } = useContext(FormContext);
  const count = useField("count");
  const isLadders = ladderKinds.includes(fields.kind);
  const isSpelling = isLadders && Boolean(fields.spelling);
  const weeks = view?.weeks.map((name) => ({ value: name, label: name })) ?? [];
  if (fields.kind === "book") {
    return (
      <>
        <Starts />
        <TextField name="title" label={tr("Title")} />
        <ReadyBookField />
        <SelectField name="paper" label={tr("Paper")} choices={papers} />
      </>
    );
  }
  return (
    <>
      <Starts />
      <div class="row">
        {isLadders && <AgeField hasClues={fields.kind === "clue-ladders"} />}
        {isSpelling && weeks.length > 0 && (
          <SelectField name="week" label={tr("Week")} choices={[EVERY_WEEK, ...weeks]} />
        )}
        {!isSpelling && (
          <SelectField
            name="level"
            label={tr("Level")}
            choices={isLadders ? only(levels, ladderLevels) : levels}
          />
        )}
      </div>
      {!isSpelling && (
        <div class="row">
          <CountField field={count} byNames={view?.namesCount} />
          <SelectField name="per-page" label={tr("On each page")} choices={PER_PAGE[fields.kind]} />
        </div>
      )}
      {count.alert}
      {!isLadders && fields.size && (
        <p class="hint">
          {tr("The size is set to {size} under More options, whatever the level.", {
            size: fields.size.replace("x", "×"),
          })}
        </p>
      )}
      {isLadders && (
        <ListField
          name="spelling"
          kind="weeks"
          label={tr("Spelling words")}
          hint={tr("Paste a list, or a whole term with a heading such as “Week 1” for each week.")}
          rows={isSpelling ? 4 : 2}
        />
      )}
    </>
  );
}

/** @param {{ view: Py.PrintReply | null, onRenew: () => void, onAdd: () => void }} props */
export function OtherOptions({ view, onRenew, onAdd }) {
  const { fields } = useContext(FormContext);
  const isLadders = ladderKinds.includes(fields.kind);
  return (
    <>
      <div class="row">
        <RenewButton onRenew={onRenew}>{tr("New set")}</RenewButton>
        <Share link={isTooLong(view) ? undefined : view?.link} />
      </div>
      {fields.kind === "book" ? <SectionsField /> : <NamesField view={view} />}
      {isLadders ? (
        <button type="button" disabled={!view} onClick={onAdd}>
          {tr("Type your own ladder")}
        </button>
      ) : (
        <LookOptions isForPaper />
      )}
      <MoreOptions>
        <WordingFields view={view} />
        {fields.kind === "book" ? <BookOptions /> : <Sheets view={view} />}
      </MoreOptions>
    </>
  );
}

/** @param {{ view: Py.PrintReply | null }} props */
function Sheets({ view }) {
  const { fields } = useContext(FormContext);
  const isLadders = ladderKinds.includes(fields.kind);
  const usualKeys = { value: "", label: isLadders ? tr("All in a list") : tr("As on the sheets") };
  return (
    <>
      <TextField name="title" label={tr("Title")} />
      <SelectField
        name="paper"
        label={tr("Paper")}
        choices={isLadders ? only(papers, ladderPapers) : papers}
      />
      <div>
        <SwitchField name="keys" label={tr("Answer keys")} usually />
        <SwitchField name="name-lines" label={tr("Lines for name and date")} usually />
        <SwitchField name="qr" label={tr("QR codes, to play on screen")} usually />
        {!isLadders && <SwitchField name="codes" label={tr("Seeds and codes")} usually />}
      </div>
      {fields.keys !== "0" && (
        <SelectField
          name="keys-per-page"
          label={tr("Keys on each page")}
          choices={[usualKeys, ...perPage]}
        />
      )}
      <PublicAddressField />
      <TextField
        name="only"
        label={tr("Reprint only")}
        hint={tr("Type 7 for puzzle 7’s sheet, or key-7 for its key. A name in Names goes on it.")}
      />
      {isLadders ? <Ladders view={view} /> : <Mazes />}
    </>
  );
}

function Mazes() {
  return (
    <>
      <h2>{tr("The mazes")}</h2>
      <SizeField placeholder={tr("By level")} />
      <TrickyField isForPaper />
      <MazeOptions isForPaper />
    </>
  );
}

/** @param {{ view: Py.PrintReply | null }} props */
function Ladders({ view }) {
  const { fields, change } = useContext(FormContext);
  const { clueWords = [], unusedClues = [] } = view ?? {};
  const addToSpelling = () =>
    change({ spelling: [fields.spelling, ...unusedClues].filter(Boolean).join("\n") });
  const lengths = lengthChoices(fields);
  const isOwn = !catalogue.ladder.lists.some(({ value }) => value === fields.words);
  return (
    <>
      <h2>{tr("The ladders")}</h2>
      <WordListField />
      {fields.kind === "ladders" && !fields.spelling && (
        <SelectField
          name="length"
          label={tr("Word length")}
          choices={isOwn ? [ANY_LENGTH, ...lengths] : lengths}
          usually={isOwn ? "" : usualLength(fields)}
        />
      )}
      <div>
        <SwitchField name="mark" label={tr("Mark the letter that changes")} />
        <SwitchField name="rungs" label={tr("Fill in some rungs")} />
        <SwitchField name="bank" label={tr("Word bank")} />
        {fields.spelling && (
          <SwitchField name="learn" label={tr("List the words to learn")} usually />
        )}
      </div>
      <ListField
        name="clues"
        kind="clues"
        label={tr("Clues")}
        hint={tr("One a line, like “cat: It purrs”, or paste a table of words and meanings.")}
        prompts={clueWords}
      />
      {unusedClues.length > 0 && (
        <>
          <p class="hint">{tr("Not on these sheets: {words}.", { words: listed(unusedClues) })}</p>
          <button type="button" onClick={addToSpelling}>
            {tr("Put these clues’ words in the blanks")}
          </button>
        </>
      )}
      <TextField
        name="seed"
        label={tr("Seed")}
        hint={tr("The same seed makes the same ladders.")}
      />
    </>
  );
}
