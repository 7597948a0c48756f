// What was read from a table, and what was skipped.

import "./table.css";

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

/** @param {{ skipped: { line: number, text: string, reason: string }[], count: number }} props */
export function Skipped({ skipped, count }) {
  if (!count) return null;
  return (
    <details open={count <= 3}>
      <summary>{count.toLocaleString("en")} skipped</summary>
      <ul class="skipped" aria-label="Skipped">
        {skipped.map(({ line, text, reason }, index) => (
          <li key={index}>
            Line {line}, “<bdi>{text}</bdi>”: {reason}
          </li>
        ))}
        <More number={count - skipped.length} />
      </ul>
    </details>
  );
}

/** @param {{ number: number }} props */
function More({ number }) {
  return number > 0 ? <li class="hint">and {number.toLocaleString("en")} more</li> : null;
}
