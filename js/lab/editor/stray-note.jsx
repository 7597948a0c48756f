// Explains the strays that the editor has marked, and offers to mend them.

import { plural, tr } from "../../messages.js";

/** @typedef {import("./stray-marks.js").MarkedStray} MarkedStray */

/** @param {{ strays: MarkedStray[], onMend: () => void }} props */
export function StrayNote({ strays, onMend }) {
  return (
    <div class={strays.length ? "strays" : "spoken"}>
      <p aria-live="polite">{strays.length > 0 && explanation(strays)}</p>
      {strays.length > 0 && (
        <button type="button" onClick={onMend}>
          {tr("Mend them")}
        </button>
      )}
    </div>
  );
}

/** @param {MarkedStray[]} strays */
function explanation([first, ...others]) {
  const sentences = [
    whatAndWhere(first),
    first.kind === "wide"
      ? tr("Chinese and Japanese keyboards put these in.")
      : tr("Word processors and web pages put these in."),
  ];
  if (others.length) {
    sentences.push(
      plural(
        "{count:,} more odd character is marked.",
        "{count:,} more odd characters are marked.",
        others.length,
      ),
    );
  }
  return sentences.join(" ");
}

/** @param {MarkedStray} stray */
function whatAndWhere({ kind, line, character }) {
  const blanks = { line, character };
  switch (kind) {
    case "quote":
      return tr("Line {line} has a curly quote {character} that Python cannot read.", blanks);
    case "dash":
      return tr("Line {line} has a long dash {character} that Python cannot read.", blanks);
    case "wide":
      return tr("Line {line} has a full-width {character} that Python cannot read.", blanks);
    case "invisible":
      return tr("Line {line} has an invisible character that Python cannot read.", { line });
    case "space":
      return character === "\u00a0"
        ? tr("Line {line} has a no-break space that Python cannot read.", { line })
        : tr("Line {line} has a special space that Python cannot read.", { line });
  }
}
