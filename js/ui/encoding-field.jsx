// Says which encoding was assumed for a file, and lets the user choose another.

import { useId } from "preact/hooks";
import { usePythonAnswer } from "./python-answer.js";

/** @param {{ value?: string, assumed?: string, onPick: (encoding: string) => void }} props */
export function EncodingField({ value = "", assumed, onPick }) {
  const id = useId();
  /** @type {import("./fields.jsx").Choice[]} */
  const choices = usePythonAnswer("tables.encodings", {}) ?? [];
  const name = choices.find((choice) => choice.value === assumed)?.label ?? assumed;
  return (
    <div class={assumed ? "field warning" : "field"}>
      {assumed && <p>This file is not Unicode, so it was read as {name}.</p>}
      <label for={id}>Letters look wrong? Try another encoding</label>
      <select id={id} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        <option value="">Automatic</option>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
