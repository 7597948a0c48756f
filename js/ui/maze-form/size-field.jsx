// A maze's size: across and down, or a number of rings.

import { useContext } from "preact/hooks";
import { tr } from "../../messages.js";
import { catalogue } from "../../python/language.js";
import { DraftInput, FormContext, useField } from "../fields.jsx";

/** @param {{ placeholder?: string }} props given if the size may be left empty */
export function SizeField({ placeholder }) {
  const { fields } = useContext(FormContext);
  const field = useField("size");
  if (fields.drawn) return field.alert;
  const shape = catalogue.maze.shapes.find((choice) => choice.value === fields.shape);
  const labels = shape?.hasRings ? [tr("Rings")] : [tr("Across"), tr("Down")];
  const sides = labels.map((_, index) => field.value.split("x")[index] ?? "");
  /** @type {(index: number, text: string) => void} */
  const type = (index, text) => {
    const typed = sides.map((side, at) => (at === index ? text : side));
    field.type(placeholder && !typed.some(Boolean) ? "" : typed.join("x"));
  };
  return (
    <div class="field">
      <div class="row">
        {labels.map((label, index) => (
          <div class="field" key={label}>
            <label for={`size-${index}`}>{label}</label>
            <DraftInput
              id={`size-${index}`}
              field={{ ...field, value: sides[index], type: (text) => type(index, text) }}
              type="number"
              min={1}
              max={catalogue.maze.longestSide}
              placeholder={placeholder}
            />
          </div>
        ))}
      </div>
      {field.alert}
      {fields.mask && !shape?.hasRings && (
        <p class="hint">
          {tr("Change one, and the other follows, so the outline keeps its shape.")}
        </p>
      )}
    </div>
  );
}
