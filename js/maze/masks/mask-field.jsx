// Chooses a maze's outline: none, a built-in one, or the user's own.

import { useState } from "preact/hooks";
import catalogue from "../../../build/catalogue.json";
import { SelectField, useField } from "../../ui/fields.jsx";
import { MaskEditor } from "./mask-editor.jsx";

const { outlines } = catalogue.maze;

/** It stays on offer while another outline is tried. */
let own = "";

/** @param {{ onPick: (changes: Record<string, string>) => void }} props */
export function MaskField({ onPick }) {
  const { value } = useField("mask");
  const [editing, setEditing] = useState(false);
  if (value && !outlines.includes(value)) own = value;
  const choices = [
    { value: "", label: "None" },
    ...outlines.map((name) => ({ value: name, label: name[0].toUpperCase() + name.slice(1) })),
    ...(own ? [{ value: own, label: "Your own" }] : []),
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
