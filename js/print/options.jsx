// The settings of a print job: a few plain ones first, and the rest under "More options".

import { useContext } from "preact/hooks";
import catalogue from "../../build/catalogue.json";
import { MazeOptions } from "../maze/options.jsx";
import { SizeField } from "../maze/size-field.jsx";
import {
  ButtonsField,
  FormContext,
  SelectField,
  SwitchField,
  TextField,
  useField,
} from "../ui/fields.jsx";
import { isTooLong } from "../ui/linked-view.js";
import { PublicAddressField } from "../ui/public-address.jsx";
import { RenewButton } from "../ui/renew-button.jsx";
import { Share } from "../ui/share.jsx";
import { MoreOptions } from "../ui/workspace.jsx";
import { CountField, ListField, NamesField } from "./fields.jsx";

const { kinds, levels, perPage, papers } = catalogue.print;

const KEYS_PER_PAGE = [{ value: "", label: "As on the sheets" }, ...perPage];

export const FIELDS_SHOWN = ["count", "title", "only", "seed", "spelling", "clues", "names"];

/** @param {{ view: import("./print-tab.jsx").PrintView | null }} props */
export function MainOptions({ view }) {
  const { fields } = useContext(FormContext);
  const count = useField("count");
  const isLadders = fields.kind === "ladders";
  return (
    <>
      <ButtonsField name="kind" label="What to print" choices={kinds} />
      {!(isLadders && fields.spelling) && (
        <SelectField name="level" label="Level" choices={levels} />
      )}
      <div class="row">
        <CountField field={count} byNames={view?.namesCount} />
        <SelectField name="per-page" label="On each page" choices={perPage} />
      </div>
      {count.alert}
      {isLadders && (
        <ListField
          name="spelling"
          kind="words"
          label="Spelling words"
          hint="If you paste a list, the ladders are built around it."
          rows={2}
        />
      )}
    </>
  );
}

/** @param {{ view: import("./print-tab.jsx").PrintView | null, onRenew: () => void }} props */
export function OtherOptions({ view, onRenew }) {
  const { fields } = useContext(FormContext);
  return (
    <>
      <div class="row">
        <RenewButton onRenew={onRenew}>New set</RenewButton>
        <Share link={isTooLong(view) ? undefined : view?.link} />
      </div>
      <MoreOptions>
        <TextField name="title" label="Title" />
        <SelectField name="paper" label="Paper" choices={papers} />
        <div>
          <SwitchField name="keys" label="Answer keys" usually />
          <SwitchField name="name-lines" label="Lines for name and date" usually />
          <SwitchField name="qr" label="QR codes, to play on screen" usually />
        </div>
        {fields.keys !== "0" && (
          <SelectField name="keys-per-page" label="Keys on each page" choices={KEYS_PER_PAGE} />
        )}
        <PublicAddressField />
        <TextField
          name="only"
          label="Reprint only"
          hint="Type 7 for puzzle 7’s sheet, or key-7 for its key. A name in Names goes on it."
        />
        <NamesField view={view} />
        {fields.kind === "ladders" ? <Ladders clueWords={view?.clueWords ?? []} /> : <Mazes />}
      </MoreOptions>
    </>
  );
}

function Mazes() {
  return (
    <>
      <h2>The mazes</h2>
      <SizeField placeholder="By level" />
      <MazeOptions />
    </>
  );
}

/** @param {{ clueWords: string[] }} props */
function Ladders({ clueWords }) {
  const { fields } = useContext(FormContext);
  return (
    <>
      <h2>The ladders</h2>
      {!fields.spelling && (
        <SelectField name="length" label="Word length" choices={catalogue.puzzles.lengths} />
      )}
      <div>
        <SwitchField name="mark" label="Mark the letter that changes" />
        <SwitchField name="rungs" label="Fill in some rungs" />
        <SwitchField name="bank" label="Word bank" />
      </div>
      <ListField
        name="clues"
        kind="clues"
        label="Clues"
        hint="One a line, like “cat: It purrs”."
        prompts={clueWords}
      />
      <TextField name="seed" label="Seed" hint="The same seed makes the same ladders." />
    </>
  );
}
