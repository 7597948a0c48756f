// Says which encoding was assumed for a file, and lets the user choose another.

import { useId } from "preact/hooks";
import { tr } from "../messages.js";
import { usePythonAnswer } from "./python-answer.js";

/** @param {{ value?: string, assumed?: string, onPick: (encoding: string) => void }} props */
export function EncodingField({ value = "", assumed, onPick }) {
  const id = useId();
  const choices = usePythonAnswer("tables.encodings", {}) ?? [];
  const name = choices.find((choice) => choice.value === assumed)?.label ?? assumed ?? "";
  return (
    <div class={assumed ? "field warning" : "field"}>
      {assumed && <p>{tr("This file is not Unicode, so it was read as {name}.", { name })}</p>}
      <label for={id}>{tr("Letters look wrong? Try another encoding")}</label>
      <select id={id} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        <option value="">{tr("Automatic")}</option>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
