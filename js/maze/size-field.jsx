// A maze's size: across and down, or a number of rings.

import { useContext } from "preact/hooks";
import catalogue from "../../build/catalogue.json";
import { DraftInput, FormContext, useField } from "../ui/fields.jsx";

/** @param {{ placeholder?: string }} props given if the size may be left empty */
export function SizeField({ placeholder }) {
  const { fields } = useContext(FormContext);
  const { value, set, aria, alert } = useField("size");
  if (fields.drawn) return alert;
  const shape = catalogue.maze.shapes.find((choice) => choice.value === fields.shape);
  const sides = value.split("x");
  /** @param {Event & { currentTarget: HTMLElement }} event */
  const commit = (event) => {
    const inputs = event.currentTarget.querySelectorAll("input");
    const typed = Array.from(inputs, (input) => input.value);
    set((placeholder ? typed.filter(Boolean) : typed).join("x"));
  };
  return (
    <div class="field">
      <div class="row" onChange={commit}>
        {(shape?.hasRings ? ["Rings"] : ["Across", "Down"]).map((label, index) => (
          <div class="field" key={label}>
            <label for={`size-${index}`}>{label}</label>
            <DraftInput
              id={`size-${index}`}
              type="number"
              min={1}
              max={catalogue.maze.longestSide}
              value={sides[index] ?? ""}
              placeholder={placeholder}
              {...aria}
            />
          </div>
        ))}
      </div>
      {alert}
    </div>
  );
}
