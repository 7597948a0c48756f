// Chooses a maze's outline: none, a built-in one, or the user's own.

import { useState } from "preact/hooks";
import catalogue from "../../../build/catalogue.json";
import { SelectField, useField } from "../../ui/fields.jsx";
import { MaskEditor } from "./mask-editor.jsx";

const { outlines } = catalogue.maze;

/** @param {{ onPick: (changes: Record<string, string>) => void }} props */
export function MaskField({ onPick }) {
  const { value } = useField("mask");
  const [editing, setEditing] = useState(false);
  const isOwn = value && !outlines.includes(value);
  const choices = [
    { value: "", label: "None" },
    ...outlines.map((name) => ({ value: name, label: name[0].toUpperCase() + name.slice(1) })),
    ...(isOwn ? [{ value, label: "Your own" }] : []),
  ];
  return (
    <>
      <SelectField
        name="mask"
        label="Outline"
        choices={choices}
        onPick={(mask) => onPick({ mask })}
      />
      <button type="button" onClick={() => setEditing(true)}>
        Name, picture or drawing…
      </button>
      {editing && <MaskEditor onPick={onPick} onClose={() => setEditing(false)} />}
    </>
  );
}
