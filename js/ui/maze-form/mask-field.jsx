// Chooses a maze's outline: none, a built-in one, or the user's own.

import { useState } from "preact/hooks";
import { tr, trIn } from "../../messages.js";
import { catalogue } from "../../python/language.js";
import { SelectField, useField } from "../fields.jsx";
import { MaskEditor } from "./mask-editor.jsx";

const { outlines } = catalogue.maze;

/** It stays on offer while another outline is tried. */
let own = "";

/** @param {{ onPick: (mask: string) => void }} props */
export function MaskField({ onPick }) {
  const { value } = useField("mask");
  const [editing, setEditing] = useState(false);
  if (value && !outlines.some((outline) => outline.value === value)) own = value;
  const choices = [
    { value: "", label: trIn("outline", "None") },
    ...outlines,
    ...(own ? [{ value: own, label: tr("Your own") }] : []),
  ];
  return (
    <>
      <SelectField name="mask" label={tr("Outline")} choices={choices} onPick={onPick} />
      <button type="button" onClick={() => setEditing(true)}>
        {tr("Name, picture or drawing…")}
      </button>
      {editing && <MaskEditor onPick={onPick} onClose={() => setEditing(false)} />}
    </>
  );
}
