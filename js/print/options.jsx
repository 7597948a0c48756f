// The settings of a print job: a few plain ones first, and the rest under "More options".

import { useContext } from "preact/hooks";
import { tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import {
  ButtonsField,
  FormContext,
  SelectField,
  SwitchField,
  TextField,
  useField,
} from "../ui/fields.jsx";
import { isTooLong } from "../ui/linked-view.js";
import { MazeOptions } from "../ui/maze-form/options.jsx";
import { SizeField } from "../ui/maze-form/size-field.jsx";
import { PublicAddressField } from "../ui/public-address.jsx";
import { RenewButton } from "../ui/renew-button.jsx";
import { Share } from "../ui/share.jsx";
import { MoreOptions } from "../ui/workspace.jsx";
import { CountField, ListField, NamesField } from "./fields.jsx";

const { kinds, levels, perPage, papers } = catalogue.print;

const KEYS_PER_PAGE = [{ value: "", label: tr("As on the sheets") }, ...perPage];

export const FIELDS_SHOWN = ["count", "title", "only", "seed", "spelling", "clues", "names"];

/** @param {{ view: Py.PrintReply | null }} props */
export function MainOptions({ view }) {
  const { fields } = useContext(FormContext);
  const count = useField("count");
  const isLadders = fields.kind === "ladders";
  return (
    <>
      <ButtonsField name="kind" label={tr("What to print")} choices={kinds} />
      {!(isLadders && fields.spelling) && (
        <SelectField name="level" label={tr("Level")} choices={levels} />
      )}
      <div class="row">
        <CountField field={count} byNames={view?.namesCount} />
        <SelectField name="per-page" label={tr("On each page")} choices={perPage} />
      </div>
      {count.alert}
      {isLadders && (
        <ListField
          name="spelling"
          kind="words"
          label={tr("Spelling words")}
          hint={tr("If you paste a list, the ladders are built around it.")}
          rows={2}
        />
      )}
    </>
  );
}

/** @param {{ view: Py.PrintReply | null, onRenew: () => void }} props */
export function OtherOptions({ view, onRenew }) {
  const { fields } = useContext(FormContext);
  return (
    <>
      <div class="row">
        <RenewButton onRenew={onRenew}>{tr("New set")}</RenewButton>
        <Share link={isTooLong(view) ? undefined : view?.link} />
      </div>
      <MoreOptions>
        <TextField name="title" label={tr("Title")} />
        <SelectField name="paper" label={tr("Paper")} choices={papers} />
        <div>
          <SwitchField name="keys" label={tr("Answer keys")} usually />
          <SwitchField name="name-lines" label={tr("Lines for name and date")} usually />
          <SwitchField name="qr" label={tr("QR codes, to play on screen")} usually />
        </div>
        {fields.keys !== "0" && (
          <SelectField
            name="keys-per-page"
            label={tr("Keys on each page")}
            choices={KEYS_PER_PAGE}
          />
        )}
        <PublicAddressField />
        <TextField
          name="only"
          label={tr("Reprint only")}
          hint={tr(
            "Type 7 for puzzle 7’s sheet, or key-7 for its key. A name in Names goes on it.",
          )}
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
      <h2>{tr("The mazes")}</h2>
      <SizeField placeholder={tr("By level")} />
      <MazeOptions />
    </>
  );
}

/** @param {{ clueWords: string[] }} props */
function Ladders({ clueWords }) {
  const { fields } = useContext(FormContext);
  return (
    <>
      <h2>{tr("The ladders")}</h2>
      {!fields.spelling && (
        <SelectField name="length" label={tr("Word length")} choices={catalogue.puzzles.lengths} />
      )}
      <div>
        <SwitchField name="mark" label={tr("Mark the letter that changes")} />
        <SwitchField name="rungs" label={tr("Fill in some rungs")} />
        <SwitchField name="bank" label={tr("Word bank")} />
      </div>
      <ListField
        name="clues"
        kind="clues"
        label={tr("Clues")}
        hint={tr("One a line, like “cat: It purrs”.")}
        prompts={clueWords}
      />
      <TextField
        name="seed"
        label={tr("Seed")}
        hint={tr("The same seed makes the same ladders.")}
      />
    </>
  );
}
