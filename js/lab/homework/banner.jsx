// The line above an exercise that says what the homework is.

import { useLayoutEffect, useState } from "preact/hooks";
import { listed, tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { Note } from "../../ui/note.js";
import { passedCode } from "../course/progress.js";

const latestHomework = new Note("lab-homework", 1, "latest");

/**
 * Whether the editor holds a challenge or a link's code, in place of an answer that was set.
 * @param {Py.LabReply} view
 */
export const isPractice = ({ homework, fields, slot }) =>
  homework.includes(fields.exercise) && slot !== fields.exercise;

/** @param {{ view: Py.LabReply, go: import("../course/path.jsx").Go }} props */
export function HomeworkBanner({ view, go }) {
  const passed = useStore(passedCode);
  const set = view.exercises.filter(({ value }) => view.homework.includes(value));
  useLayoutEffect(() => {
    if (set.length) latestHomework.write({ exercises: view.homework });
  }, [view.fields.homework]);
  if (!set.length) return <Reminder exercises={view.exercises} go={go} />;
  if (isPractice(view)) {
    return (
      <div class="warning set with-buttons">
        <p>{tr("This is practice. It does not count as your homework.")}</p>
        <button type="button" onClick={() => go({ exercise: view.fields.exercise })}>
          {tr("Write it yourself")}
        </button>
      </div>
    );
  }
  const labels = listed(set.map(({ value, label }) => (value in passed ? `${label} ✓` : label)));
  return <p class="note set">{tr("Homework: {exercises}", { exercises: labels })}</p>;
}

/**
 * It is offered and not imposed, since the next user of this computer may have other work.
 * @param {{ exercises: Py.LabStep[], go: import("../course/path.jsx").Go }} props
 */
function Reminder({ exercises, go }) {
  const [kept, setKept] = useState(() => latestHomework.read().exercises);
  const set = exercises.filter(({ value }) => Array.isArray(kept) && kept.includes(value));
  if (!set.length) return null;
  const carryOn = () => {
    const next = set.find(({ value }) => !(value in passedCode.value)) ?? set[0];
    go({ homework: set.map(({ value }) => value).join(), exercise: next.value });
  };
  const forget = () => {
    latestHomework.write(null);
    setKept(null);
  };
  return (
    <div class="note set with-buttons">
      <p>{tr("Homework: {exercises}", { exercises: listed(set.map(({ label }) => label)) })}</p>
      <button type="button" class="primary" onClick={carryOn}>
        {tr("Carry on")}
      </button>
      <button type="button" onClick={forget}>
        {tr("Dismiss")}
      </button>
    </div>
  );
}
