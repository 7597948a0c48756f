// The Ladder tab.

import "./ladder.css";
import { useState } from "preact/hooks";
import catalogue from "../../build/catalogue.json";
import { Code, VisitsChart } from "../timeline/panels.jsx";
import { usePlayer } from "../timeline/player.js";
import { Timeline } from "../timeline/timeline.jsx";
import { ButtonsField, DraftInput, SelectField, useField } from "../ui/fields.jsx";
import { useLinkedView } from "../ui/linked-view.js";
import { Share } from "../ui/share.jsx";
import { MoreOptions, Workspace } from "../ui/workspace.jsx";
import { Answer } from "./answer.jsx";
import { WordSearch } from "./word-search.jsx";

/**
 * @typedef {import("../ui/linked-view.js").View & {
 *   answer?: import("./answer.jsx").AnswerData,
 *   noLadder?: string,
 *   recording?: import("../timeline/player.js").Recording,
 * }} LadderView
 */

const needs = catalogue.ladder.lists.map((list) => `wordlists/${list.value}.txt`);

export function LadderTab() {
  /** @type {ReturnType<typeof useLinkedView<LadderView>>} */
  const tab = useLinkedView("ladder", catalogue.ladder.defaults, { needs });
  const { view, fields, linked } = tab;
  const player = usePlayer(view?.recording, view?.fields.step);
  const [autoplay, setAutoplay] = useState(false);
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const find = (event) => {
    event.preventDefault();
    linked.change(typedIn(event.currentTarget));
  };
  if (view && player) {
    const { solvers } = catalogue.ladder;
    const controls = (
      <>
        <div class="row">
          <button type="button" onClick={() => linked.change({ mode: "" })}>
            Done
          </button>
          <Share link={view.link} />
        </div>
        <ButtonsField name="solver" label="Search" choices={solvers} />
        <Code player={player} />
        <VisitsChart
          player={player}
          title="Words visited"
          solvers={solvers}
          current={fields.solver}
        />
        <form class="row ends" onSubmit={find}>
          <WordField name="from" label="From" />
          <WordField name="to" label="To" />
          <button type="submit">Search</button>
        </form>
      </>
    );
    return (
      <Workspace tab={tab} fieldsShown={[]} controls={controls} kind="watching">
        <WordSearch player={player} />
        <Timeline
          player={player}
          autoplay={autoplay}
          onRest={(step) => linked.amend({ step: String(step) })}
        />
      </Workspace>
    );
  }
  /** @param {MouseEvent & { currentTarget: HTMLButtonElement }} event */
  const watch = (event) => {
    setAutoplay(true);
    linked.change({ ...typedIn(event.currentTarget.form), mode: "watch" });
  };
  const controls = (
    <>
      <form id="ends" class="stack" onSubmit={find}>
        <WordField name="from" label="From" />
        <WordField name="to" label="To" />
        <button type="submit" class="primary">
          Find ladder
        </button>
      </form>
      <div class="row">
        <button type="button" form="ends" onClick={watch}>
          Watch
        </button>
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

/** @param {HTMLFormElement | null} form */
function typedIn(form) {
  const typed = new FormData(form ?? undefined);
  return { from: String(typed.get("from")), to: String(typed.get("to")) };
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
