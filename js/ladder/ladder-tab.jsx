// The Ladder tab.

import "./ladder.css";
import catalogue from "../../build/catalogue.json";
import { DraftInput, SelectField, useField } from "../ui/fields.jsx";
import { useLinkedView } from "../ui/linked-view.js";
import { Share } from "../ui/share.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { Answer } from "./answer.jsx";

/**
 * @typedef {import("../ui/linked-view.js").View & {
 *   answer?: import("./answer.jsx").AnswerData,
 *   noLadder?: string,
 * }} LadderView
 */

const needs = catalogue.ladder.lists.map((list) => `wordlists/${list.value}.txt`);

export function LadderTab() {
  /** @type {ReturnType<typeof useLinkedView<LadderView>>} */
  const tab = useLinkedView("ladder", catalogue.ladder.defaults, { needs });
  const { view, linked } = tab;
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const find = (event) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    linked.change({ from: String(typed.get("from")), to: String(typed.get("to")) });
  };
  const controls = (
    <>
      <form class="stack" onSubmit={find}>
        <WordField name="from" label="From" />
        <WordField name="to" label="To" />
        <button type="submit" class="primary">
          Find ladder
        </button>
      </form>
      <div class="row">
        <Share link={view?.link} />
      </div>
      <MoreOptions>
        <SelectField name="words" label="Word list" choices={catalogue.ladder.lists} />
      </MoreOptions>
    </>
  );
  return (
    <Workspace tab={tab} fieldsShown={["from", "to"]} controls={controls}>
      {view?.answer && <Answer answer={view.answer} />}
      {view?.noLadder && (
        <p class="placeholder" role="alert">
          {view.noLadder}
        </p>
      )}
      {view?.problem && <p class="placeholder hint">The ladder will appear here.</p>}
    </Workspace>
  );
}

/** @param {{ name: string, label: string }} props */
function WordField({ name, label }) {
  const { value, aria, alert } = useField(name);
  return (
    <div class="field">
      <label for={`word-${name}`}>{label}</label>
      <DraftInput id={`word-${name}`} class="word-input" name={name} value={value} {...aria} />
      {alert}
    </div>
  );
}
