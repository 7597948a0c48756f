// What was read from a table, and what was skipped.

import "./table.css";
import { plural, rich, tr } from "../../messages.js";

/** @param {{ label: string, first: string[], count: number }} props */
export function Entries({ label, first, count }) {
  return (
    <ul class="entries" aria-label={label}>
      {first.map((entry, index) => (
        <li key={index} dir="auto">
          {entry}
        </li>
      ))}
      <More number={count - first.length} />
    </ul>
  );
}

/** @param {{ skipped: Py.Skipped[], count: number }} props */
export function Skipped({ skipped, count }) {
  if (!count) return null;
  return (
    <details open={count <= 3}>
      <summary>{plural("{count:,} skipped", "{count:,} skipped", count)}</summary>
      <ul class="skipped" aria-label={tr("Skipped")}>
        {skipped.map(({ line, text, reason }, index) => (
          <li key={index}>
            {rich("Line {line}, “{text}”: {reason}", { line, text: <bdi>{text}</bdi>, reason })}
          </li>
        ))}
        <More number={count - skipped.length} />
      </ul>
    </details>
  );
}

/** @param {{ number: number }} props */
function More({ number }) {
  return number > 0 ? (
    <li class="hint">{plural("and {count:,} more", "and {count:,} more", number)}</li>
  ) : null;
}
