// The settings under "More options" that decide which maze is made.

import { useContext } from "preact/hooks";
import { tr, trIn } from "../../messages.js";
import { catalogue } from "../../python/language.js";
import { FormContext, SelectField, TextField } from "../fields.jsx";
import { MaskField } from "./mask-field.jsx";

const { shapes, algorithms, ends } = catalogue.maze;

/** @param {{ offered?: Py.Offered | null }} props until Python has said, everything is */
export function MazeOptions({ offered }) {
  const { fields } = useContext(FormContext);
  if (fields.drawn)
    return <p class="hint">{tr("This maze came from a file. New maze makes another.")}</p>;
  const percents = [...new Set([0, 10, 25, 50, 75, 100, Number(fields.braid ?? 0)])];
  const braids = percents
    .sort((a, b) => a - b)
    .map((percent) => ({
      value: String(percent),
      label: percent ? tr("Remove {percent}% of dead ends", { percent }) : trIn("loops", "None"),
    }));
  return (
    <>
      <SelectField name="shape" label={tr("Shape")} choices={shapes} />
      <MaskField />
      <SelectField
        name="algo"
        label={tr("How it is made")}
        choices={algorithms.filter(({ value }) => offered?.algorithms.includes(value) ?? true)}
      />
      <SelectField name="braid" label={trIn("setting", "Loops")} choices={braids} />
      <SelectField
        name="ends"
        label={tr("Start and Finish")}
        choices={ends.filter(({ value }) => offered?.ends.includes(value) ?? true)}
      />
      <TextField
        name="seed"
        label={tr("Seed")}
        hint={tr("The same seed always makes the same maze.")}
      />
    </>
  );
}
