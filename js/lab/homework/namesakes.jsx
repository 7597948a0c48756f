// Rows that share a name: one pupil who handed in twice, or two pupils. The teacher decides.

import { listed, tr } from "../../messages.js";
import { when } from "../when.js";
import { marker } from "./marker.js";

/** @param {Py.Work} work */
const timeOf = ({ saved, dated }) => saved || dated;

/** @param {{ classList: Py.ClassList }} props */
export function NamesakesNote({ classList: { pupils, namesakes } }) {
  if (!namesakes.length) return null;
  const names = namesakes
    .filter((rows) => rows.filter((row) => marker.counts(pupils[row])).length > 1)
    .map(([row]) => pupils[row].name);
  return (
    <p class={names.length ? "warning" : "hint"} role="status">
      {names.length
        ? tr(
            "More than one row is counted for {names}. If one pupil handed in again, untick the older row.",
            { names: listed(names) },
          )
        : tr("No name is counted twice.")}
    </p>
  );
}

/** @param {{ classList: Py.ClassList, row: number }} props */
export function WhichFile({ classList: { pupils, namesakes }, row }) {
  const rows = namesakes.find((same) => same.includes(row));
  if (!rows) return null;
  const work = pupils[row];
  const time = when(timeOf(work));
  const isNewest = rows.every((other) => other === row || timeOf(pupils[other]) < timeOf(work));
  return (
    <>
      {" "}
      {isNewest && <mark>{tr("newest")}</mark>}
      <small>{work.file}</small>
      <small>{work.saved ? tr("Saved {time}", { time }) : tr("File dated {time}", { time })}</small>
    </>
  );
}
