// The settings under "More options" that decide which maze is made.

import { useContext } from "preact/hooks";
import { tr, trIn } from "../../messages.js";
import { catalogue } from "../../python/language.js";
import { FormContext, SelectField, TextField } from "../fields.jsx";
import { MaskField } from "./mask-field.jsx";

const { shapes, ends } = catalogue.maze;
/** @type {(import("../fields.jsx").Choice & Record<"wholeShapes" | "maskedShapes" | "ends", string[]>)[]} */
const algorithms = catalogue.maze.algorithms;

/**
 * Python has listed what each algorithm suits.
 * @param {(typeof algorithms)[number]} algorithm
 * @param {Record<string, string>} fields
 */
function suits(algorithm, fields) {
  const allowed = fields.mask ? algorithm.maskedShapes : algorithm.wholeShapes;
  return allowed.includes(fields.shape) && algorithm.ends.includes(fields.ends || ends[0].value);
}

export function MazeOptions() {
  const { fields, change } = useContext(FormContext);
  if (fields.drawn)
    return <p class="hint">{tr("This maze came from a file. New maze makes another.")}</p>;
  const current = algorithms.find(({ value }) => value === fields.algo) ?? algorithms[0];
  /** @param {Record<string, string>} changes A new grid leaves an algorithm that does not suit it. */
  const pickGrid = (changes) =>
    change(suits(current, { ...fields, ...changes }) ? changes : { ...changes, algo: "" });
  const percents = [...new Set([0, 10, 25, 50, 75, 100, Number(fields.braid ?? 0)])];
  const braids = percents
    .sort((a, b) => a - b)
    .map((percent) => ({
      value: String(percent),
      label: percent ? tr("Remove {percent}% of dead ends", { percent }) : trIn("loops", "None"),
    }));
  return (
    <>
      <SelectField
        name="shape"
        label={tr("Shape")}
        choices={shapes}
        onPick={(shape) => pickGrid({ shape })}
      />
      <MaskField onPick={(mask) => pickGrid({ mask })} />
      <SelectField
        name="algo"
        label={tr("How it is made")}
        choices={algorithms.filter((algorithm) => suits(algorithm, fields))}
      />
      <SelectField name="braid" label={trIn("setting", "Loops")} choices={braids} />
      <SelectField
        name="ends"
        label={tr("Start and Finish")}
        choices={ends.filter(({ value }) => current.ends.includes(value))}
      />
      <TextField
        name="seed"
        label={tr("Seed")}
        hint={tr("The same seed always makes the same maze.")}
      />
    </>
  );
}
