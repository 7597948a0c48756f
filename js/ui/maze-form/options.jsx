// The settings under "More options" that decide which maze is made.

import { useContext } from "preact/hooks";
import { tr, trIn } from "../../messages.js";
import { catalogue } from "../../python/language.js";
import { FormContext, numberChoices, SelectField, TextField } from "../fields.jsx";
import { MaskField } from "./mask-field.jsx";

const { shapes, ends, trickiness } = catalogue.maze;
const PERCENTAGES = [0, 10, 25, 50, 75, 100];
/** @type {(import("../fields.jsx").Choice & Record<"wholeShapes" | "maskedShapes" | "ends", string[]>
 *    & Record<"isPerfect" | "canWeave", boolean>)[]} */
const algorithms = catalogue.maze.algorithms;

/**
 * Python has listed what each algorithm suits.
 * @param {(typeof algorithms)[number]} algorithm
 * @param {Record<string, string>} fields
 */
function suits(algorithm, fields) {
  const allowed = fields.mask ? algorithm.maskedShapes : algorithm.wholeShapes;
  if (Number(fields.weave) && !algorithm.canWeave) return false;
  if (Number(fields.tricky) && !algorithm.isPerfect) return false;
  return allowed.includes(fields.shape) && algorithm.ends.includes(fields.ends || ends[0].value);
}

/** A change that leaves the algorithm behind, if it does not suit. */
export function usePick() {
  const { fields, change } = useContext(FormContext);
  const current = algorithms.find(({ value }) => value === fields.algo) ?? algorithms[0];
  /** @param {Record<string, string>} changes */
  const pick = (changes) =>
    change(suits(current, { ...fields, ...changes }) ? changes : { ...changes, algo: "" });
  return { fields, current, pick };
}

/** @param {{ isForPaper?: boolean }} props */
export function TrickyField({ isForPaper = false }) {
  const { fields, pick } = usePick();
  if (fields.drawn) return null;
  return (
    <SelectField
      name="tricky"
      label={tr("How tricky")}
      choices={isForPaper ? [{ value: "", label: tr("By level") }, ...trickiness] : trickiness}
      onPick={(tricky) => pick({ tricky })}
    />
  );
}

/**
 * @param {object} props
 * @param {boolean} [props.isForPaper] so the algorithms that make faulty mazes are left out
 * @param {import("preact").ComponentChildren} [props.children] more ways to place the ends
 */
export function MazeOptions({ isForPaper = false, children }) {
  const { fields, current, pick } = usePick();
  if (fields.drawn) {
    return (
      <>
        <p class="hint">{tr("This maze came from a file. New maze makes another.")}</p>
        {children}
      </>
    );
  }
  const braids = numberChoices(PERCENTAGES, fields.braid, (percent) =>
    percent ? tr("Remove {percent}% of dead ends", { percent }) : trIn("loops", "None"),
  );
  const weaves = numberChoices(PERCENTAGES, fields.weave, (percent) =>
    percent ? tr("{percent}% of those that fit", { percent }) : trIn("bridges", "None"),
  );
  const offered = algorithms.filter(
    (each) => suits(each, fields) && (each.isPerfect || !isForPaper || each === current),
  );
  const isByHand = Boolean(fields.start && fields.end);
  return (
    <>
      <SelectField
        name="shape"
        label={tr("Shape")}
        choices={shapes}
        onPick={(shape) => pick({ shape })}
      />
      <MaskField name="mask" onPick={(mask) => pick({ mask })} />
      <SelectField
        name="weave"
        label={tr("Bridges")}
        choices={weaves}
        onPick={(weave) => pick({ weave })}
      />
      <MaskField name="reveal" onPick={(reveal) => pick({ reveal })} />
      <p class="hint">
        {tr(
          "Bridges need squares. A hidden picture needs plain squares, so it takes the place of any other shape, outline, bridges or tricks.",
        )}
      </p>
      {!fields.reveal && (
        <>
          <SelectField name="algo" label={tr("How it is made")} choices={offered} />
          <SelectField name="braid" label={trIn("setting", "Loops")} choices={braids} />
          <SelectField
            name={isByHand ? "by-hand" : "ends"}
            label={tr("Start and Finish")}
            choices={[
              ...(isByHand ? [{ value: "", label: tr("Where you put them") }] : []),
              ...ends.filter(({ value }) => current.ends.includes(value)),
            ]}
            onPick={(ends) => pick({ ends, start: "", end: "" })}
          />
          {children}
        </>
      )}
      <TextField
        name="seed"
        label={tr("Seed")}
        hint={tr("The same seed always makes the same maze.")}
      />
    </>
  );
}
