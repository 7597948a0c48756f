// The line above an exercise that says what the homework is.

import { listed, tr } from "../../messages.js";
import { useStore } from "../../store.js";
import { passedCode } from "../course/progress.js";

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
  if (!set.length) return null;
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
