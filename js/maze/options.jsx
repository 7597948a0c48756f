// The settings under "More options" that decide which maze is made.

import { useContext } from "preact/hooks";
import catalogue from "../../build/catalogue.json";
import { FormContext, SelectField, TextField } from "../ui/fields.jsx";
import { MaskField } from "./masks/mask-field.jsx";

const { shapes, algorithms, ends } = catalogue.maze;

export function MazeOptions() {
  const { fields, change } = useContext(FormContext);
  if (fields.drawn) return <p class="hint">This maze came from a file. New maze makes another.</p>;
  const current = algorithms.find(({ value }) => value === fields.algo);
  const isWhole = fields.shape === "square" && !fields.mask;
  // Leaving whole squares also leaves an algorithm that needs them.
  const anyGrid = { algo: current?.wholeSquaresOnly ? "" : fields.algo };
  /** @param {string} shape */
  const pickShape = (shape) => change({ shape, ...(shape === "square" ? {} : anyGrid) });
  const offered = algorithms.filter(
    ({ wholeSquaresOnly, perfect }) =>
      (isWhole || !wholeSquaresOnly) && (perfect || fields.ends !== "farthest"),
  );
  const percents = [...new Set([0, 10, 25, 50, 75, 100, Number(fields.braid ?? 0)])];
  const braids = percents
    .sort((a, b) => a - b)
    .map((percent) => ({
      value: String(percent),
      label: percent ? `Remove ${percent}% of dead ends` : "None",
    }));
  return (
    <>
      <SelectField name="shape" label="Shape" choices={shapes} onPick={pickShape} />
      <MaskField onPick={(changes) => change({ ...changes, ...(changes.mask ? anyGrid : {}) })} />
      <SelectField name="algo" label="How it is made" choices={offered} />
      <SelectField name="braid" label="Loops" choices={braids} />
      <SelectField
        name="ends"
        label="Start and Finish"
        choices={ends.filter(({ value }) => current?.perfect || value !== "farthest")}
      />
      <TextField name="seed" label="Seed" hint="The same seed always makes the same maze." />
    </>
  );
}
