// One shortest ladder, all of them, or the land around a word.

import { tr } from "../messages.js";
import { AgeField } from "../ui/age-field.jsx";
import { SwitchField, TextField } from "../ui/fields.jsx";
import { WordListField } from "../ui/lists/list-field.jsx";
import { DamagedLists } from "../ui/lists/manage-dialog.jsx";
import { Share } from "../ui/share.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { AllLadders } from "./all-ladders.jsx";
import { Answer } from "./answer.jsx";
import { EndsForm, typedEnds } from "./ends-form.jsx";
import { Explore } from "./explore.jsx";
import { PuzzleButton } from "./play/puzzle-button.jsx";
import { puzzleLanguage } from "./puzzles/puzzle-language.js";
import { PuzzleTiles } from "./puzzles/puzzle-tiles.jsx";

/** @param {{ tab: import("./ladder-tab.jsx").Tab }} props */
export function LookMode({ tab }) {
  const { view, fields, linked } = tab;
  /** @type {(mode: string, label: string) => import("preact").JSX.Element} */
  const toggle = (mode, label) => (
    <button
      type="submit"
      value={fields.mode === mode ? "" : mode}
      aria-pressed={fields.mode === mode}
    >
      {label}
    </button>
  );
  const takeTypedEnds = () => {
    const typed = typedEnds();
    if (typed.from !== fields.from || typed.to !== fields.to) linked.change(typed);
  };
  const controls = (
    <>
      <PuzzleTiles words={puzzleLanguage(view)} onPlay={linked.replace} />
      <PuzzleButton tab={tab} />
      <h2 class="ladder-part">{tr("Find a ladder")}</h2>
      <EndsForm kind="ends-form">
        <button type="submit" class="primary" value="">
          {tr("Find ladder")}
        </button>
        <div class="row">
          <button type="submit" value="watch">
            {tr("Watch")}
          </button>
          <button type="submit" value="play">
            {tr("Play")}
          </button>
        </div>
        <div class="row">
          {toggle("all", tr("All ladders"))}
          {toggle("explore", tr("Explore"))}
        </div>
      </EndsForm>
      <Share link={view?.link} onOpen={takeTypedEnds} />
      <DamagedLists />
      <MoreOptions>
        <WordListField />
        <AgeField hasClues={false} />
        <TextField
          name="avoid"
          label={tr("Words to avoid")}
          hint={tr("Put commas between them.")}
        />
        <SwitchField name="resize" label={tr("A step may add or drop a letter")} />
        <SwitchField name="any-ends" label={tr("From and To may be names, or any letters")} />
      </MoreOptions>
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={["from", "to"]} controls={controls} kind="finding">
      {view?.answer && <Answer answer={view.answer} />}
      {view?.all && (
        <AllLadders all={view.all} onPage={(page) => linked.change({ page: String(page) })} />
      )}
      {view?.explored && <Explore explored={view.explored} onChange={linked.change} />}
      {view?.noLadder && (
        <p class="placeholder" role="alert">
          {view.noLadder}
        </p>
      )}
      {view?.problem && (
        <div class="placeholder stack">
          <p class="hint">{tr("The ladder will appear here.")}</p>
          {view.mayBeName && (
            <button type="button" onClick={() => linked.change({ "any-ends": "1" })}>
              {tr("It is a name: use it anyway")}
            </button>
          )}
        </div>
      )}
    </Workspace>
  );
}
