// The marks of a class: pupils by exercise, and the commonest mistakes.

import { plural, tr } from "../../messages.js";
import { marker } from "./marker.js";
import { WhichFile } from "./namesakes.jsx";

/**
 * @typedef {object} Props
 * @property {Py.ClassList} classList
 * @property {Py.LabStep[]} exercises
 * @property {(pupil: Py.Work, exercise: string) => void} onOpen
 */

const PASSES = ["", "slow", "deep"];
const MOST_MISTAKES = 5;

/** @param {Props} props */
export function ClassTable({ classList, exercises, onOpen }) {
  const { pupils, kinds, exercises: set } = classList;
  const counted = pupils.filter(marker.counts);
  const columns = exercises.filter(({ value }) => set.includes(value));
  /** @type {(pupil: Py.Work, exercise: string) => string | undefined} */
  const kindOf = (pupil, key) =>
    key in pupil.answers ? marker.markOf(pupil, key)?.kind : undefined;
  /** @param {string} key */
  const passes = (key) =>
    counted.filter((pupil) => PASSES.includes(kindOf(pupil, key) ?? "?")).length;

  /** @type {(pupil: Py.Work, exercise: string) => import("preact").ComponentChildren} */
  const cell = (pupil, key) => {
    const kind = kindOf(pupil, key);
    if (!(key in pupil.answers)) return <span class="hint">{tr("No answer")}</span>;
    if (kind === undefined) return <span class="hint">{tr("Waiting")}</span>;
    const [look, sign] = PASSES.includes(kind)
      ? ["passed", "✓"]
      : kind === "unfinished"
        ? ["unfinished", "?"]
        : ["failed", "✗"];
    return (
      <button type="button" class={look} onClick={() => onOpen(pupil, key)}>
        {sign} {kind ? (Object.hasOwn(kinds, kind) ? kinds[kind] : kinds.error) : tr("Passed")}
      </button>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="class-table" tabIndex={0} aria-label={tr("Pupils by exercise")}>
      <table style={{ "--exercises": columns.length || 1 }}>
        <thead>
          <tr>
            <th scope="col">
              {tr("Pupil")}
              <small>{tr("Untick to leave out")}</small>
            </th>
            {columns.map(({ value, label }) => (
              <th key={value} scope="col">
                {label}
                <small>
                  {tr("{done} of {all} passed", { done: passes(value), all: counted.length })}
                </small>
              </th>
            ))}
            {!columns.length && <th scope="col">{tr("Result")}</th>}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil, place) => (
            <tr key={place} class={marker.counts(pupil) ? undefined : "unticked"}>
              <th scope="row" title={pupil.file}>
                <label class="switch">
                  <input
                    type="checkbox"
                    checked={marker.counts(pupil)}
                    onChange={() => marker.toggle(pupil)}
                  />
                  <span>
                    <bdi>{pupil.name}</bdi>
                    <WhichFile classList={classList} row={place} />
                  </span>
                </label>
              </th>
              {pupil.problem ? (
                <td colSpan={columns.length || 1}>{pupil.problem}</td>
              ) : (
                columns.map(({ value }) => <td key={value}>{cell(pupil, value)}</td>)
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/**
 * An example may be shown to the class, so it goes by its mistake's name, not its pupil's.
 * @param {Omit<Props, "classList"> & { mistakes: Py.Mistake[], counted: Py.Work[] }} props
 */
export function Mistakes({ mistakes, counted, exercises, onOpen }) {
  if (!mistakes.length) return null;
  return (
    <div class="mistakes">
      <h2>{tr("Commonest mistakes")}</h2>
      <ol>
        {mistakes.slice(0, MOST_MISTAKES).map(({ exercise, label, pupils }) => (
          <li key={exercise + label}>
            <button
              type="button"
              onClick={() => onOpen({ ...counted[pupils[0]], name: label }, exercise)}
            >
              <b>{label}</b>
              <small>
                {plural(
                  "{exercise}: {count:,} pupil",
                  "{exercise}: {count:,} pupils",
                  pupils.length,
                  {
                    exercise: exercises.find(({ value }) => value === exercise)?.label ?? "",
                  },
                )}
              </small>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
