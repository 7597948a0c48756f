// A student saves one file, with her name and all her answers.

import "./homework.css";
import { useId, useState } from "preact/hooks";
import { tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { Dialog } from "../../ui/dialog.jsx";
import { download } from "../../ui/download.js";
import { TaskStatus, useTask } from "../../ui/task.jsx";
import { ownAnswers, passedCode } from "../course/progress.js";
import { hasPractised, savedWork } from "../draft.js";
import { useStandings } from "./standings.js";

let typedName = ""; // For this visit only: a pupil's name is never stored.

/** @param {{ view: Py.LabReply, go: import("../course/path.jsx").Go, onClose: () => void }} props */
export function HandIn({ view, go, onClose }) {
  const [name, setName] = useState(typedName);
  const { state, run } = useTask();
  const id = useId();
  const all = view.exercises.map((exercise) => {
    const code = savedWork(exercise.value)?.code ?? passedCode.value[exercise.value];
    return { ...exercise, code: code?.trim() && code !== exercise.starter ? code : undefined };
  });
  const isSet = view.homework.length > 0;
  const wanted = all.filter(({ value, code }) => (isSet ? view.homework.includes(value) : code));
  const standing = useStandings(wanted);
  const hasAnswers = wanted.some(({ code }) => code);
  const practised = (isSet ? wanted : all).find(({ value, code }) => !code && hasPractised(value));

  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    run(tr("Working"), async (options) => {
      const exercises = wanted.map(({ value }) => value);
      const answers = Object.fromEntries(
        all.flatMap(({ value, code }) => (code ? [[value, code]] : [])),
      );
      const saved = new Date().toISOString();
      const asked = { name, exercises, answers, earlier: ownAnswers(), saved };
      const text = await callPython("homework.write", asked, options);
      const plainName = name
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim()
        .slice(0, 40);
      const file = tr("{name} homework.json", { name: plainName }).trim();
      const whereItIs = download(file, new Blob([text], { type: "application/json" }));
      const whatToDo = tr("Give that file to your teacher.");
      return `${whereItIs} ${whatToDo}`;
    });
  };
  return (
    <Dialog title={tr("Hand in your homework")} onClose={onClose}>
      {wanted.length > 0 && (
        <ul class="handing" aria-live="polite">
          {wanted.map((answer) => (
            <li key={answer.value}>
              <b>{answer.label}</b> <span>{standing(answer)}</span>
            </li>
          ))}
        </ul>
      )}
      {practised && (
        <div class="warning with-buttons">
          <p>{tr("“Find the bug” and code from links are practice, and are not handed in.")}</p>
          <button type="button" onClick={() => go({ exercise: practised.value })}>
            {tr("Write it yourself")}
          </button>
        </div>
      )}
      {!hasAnswers ? (
        <p>
          {tr("You have not written any answers yet. When you have, save them here as one file.")}
        </p>
      ) : (
        <form class="stack">
          <div class="field">
            <label for={id}>{tr("Your name")}</label>
            <input
              id={id}
              value={name}
              maxLength={100}
              autocomplete="off"
              onInput={({ currentTarget }) => {
                typedName = currentTarget.value;
                setName(typedName);
              }}
            />
          </div>
          {/* Enter clicks it too. A frame may forbid the form's own event. */}
          <button type="submit" class="primary" onClick={save}>
            {tr("Save my homework file")}
          </button>
          <TaskStatus state={state} />
        </form>
      )}
      <div class="for-teachers">
        <p class="hint">{tr("Are you the teacher?")}</p>
        <button type="button" onClick={() => go({ mode: "mark" })}>
          {tr("Set and mark homework")}
        </button>
      </div>
    </Dialog>
  );
}
