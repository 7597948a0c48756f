// What an exercise asks for, and the menus that choose another.

import { tr } from "../messages.js";
import { SelectField } from "../ui/fields.jsx";
import { HomeworkBanner } from "./homework/banner.jsx";

/**
 * @param {object} props
 * @param {Py.LabReply} props.view
 * @param {import("./course/path.jsx").Go} props.go
 */
export function Task({ view, go }) {
  const { exercise, bug } = view.fields;
  return (
    <>
      <HomeworkBanner view={view} go={go} />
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
