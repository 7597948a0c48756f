// Where a line has gone after an edit.

/**
 * @param {number} number the line's, before the edit
 * @param {import("@codemirror/state").Transaction} edit
 * @returns {number} its number now, or 0 if it was deleted
 */
export function followLine(number, { startState, changes, newDoc }) {
  const line = startState.doc.line(number);
  let wasRemoved = false;
  /** @type {number[]} Moving a line, or pasting over it, removes it and writes a copy. */
  const copies = [];
  changes.iterChanges((from, to, newFrom, newTo) => {
    wasRemoved ||= from <= line.from && line.to <= to && to - from > line.length;
    const last = newDoc.lineAt(newTo).number;
    for (let other = newDoc.lineAt(newFrom).number; other <= last; other++) {
      const { from: start, to: end, text } = newDoc.line(other);
      if (newFrom <= start && end <= newTo && text && text === line.text) copies.push(other);
    }
  });
  if (wasRemoved) return copies.sort((a, b) => Math.abs(a - number) - Math.abs(b - number))[0] ?? 0;
  // The first word is followed, so that Enter in front of it takes the line down.
  const firstWord = line.from + Math.max(0, line.text.search(/\S/));
  return newDoc.lineAt(changes.mapPos(firstWord, 1)).number;
}
