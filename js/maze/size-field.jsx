// A maze's size, as two numbers.

import catalogue from "../../build/catalogue.json";
import { DraftInput, useField } from "../ui/fields.jsx";

export function SizeField() {
  const { value, set, aria, alert } = useField("size");
  const sides = value.split("x");
  /** @param {Event & { currentTarget: HTMLElement }} event */
  const commit = (event) =>
    set(
      Array.from(event.currentTarget.querySelectorAll("input"), (input) => input.value).join("x"),
    );
  return (
    <div class="field">
      <div class="row" onChange={commit}>
        {["Across", "Down"].map((label, index) => (
          <div class="field" key={label}>
            <label for={`size-${index}`}>{label}</label>
            <DraftInput
              id={`size-${index}`}
              type="number"
              min={1}
              max={catalogue.maze.longestSide}
              value={sides[index]}
              {...aria}
            />
          </div>
        ))}
      </div>
      {alert}
    </div>
  );
}
