// What an exercise asks for, and the menus that choose another.

import { listed, tr } from "../messages.js";
import { useStore } from "../store.js";
import { SelectField } from "../ui/fields.jsx";
import { passedCode } from "./course/progress.js";

/**
 * @param {object} props
 * @param {Py.LabReply} props.view
 * @param {import("./course/path.jsx").Go} props.go
 */
export function Task({ view, go }) {
  const { exercise, bug } = view.fields;
  const passed = useStore(passedCode);
  const set = view.exercises.filter(({ value }) => view.homework.includes(value));
  const labels = listed(set.map(({ value, label }) => (value in passed ? `${label} ✓` : label)));
  return (
    <>
      {set.length > 0 && (
        <p class="note set">{tr("Homework: {exercises}", { exercises: labels })}</p>
      )}
      <div class="row menus">
        <SelectField
          name="exercise"
          label={tr("Exercise")}
          choices={view.exercises}
          onPick={(chosen) => go({ exercise: chosen })}
        />
        <SelectField
          name="bug"
          label={tr("Challenge")}
          choices={[{ value: "", label: tr("Write it yourself") }, ...view.bugs]}
          onPick={(chosen) => go({ exercise, bug: chosen })}
        />
      </div>
      <p class="brief">
        {view.brief} {bug && <b>{tr("This code has one mistake. Find it and mend it.")}</b>}
      </p>
    </>
  );
}
