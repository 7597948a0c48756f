// Works out what some code is indented with.

import { bareCode } from "./bare-code.js";

/** The first is used when there is nothing to go by, and the earlier wins a tie. */
const UNITS = [" ".repeat(4), "\t", " ".repeat(2), " ".repeat(3), " ".repeat(8)];

/** @typedef {{ at: number, indent: string, opensBlock: boolean }} Statement */

/**
 * The file's commonest unit. A function pasted from elsewhere may have another, and keeps it.
 * @param {string} code
 * @param {number} cursor
 */
export function indentUnitAt(code, cursor) {
  const all = statementsOf(code);
  const atMargin = all.filter(({ indent }) => indent === "").map(({ at }) => at);
  const from = atMargin.filter((at) => at <= cursor).pop() ?? 0;
  const to = atMargin.find((at) => at > cursor) ?? code.length;
  const nearby = unitsUsedBy(all.filter(({ at }) => from <= at && at < to));
  const usual = commonest(unitsUsedBy(all));
  return nearby.length === 0 || nearby.includes(usual) ? usual : commonest(nearby);
}

/**
 * Python ignores the indentation of blank lines, comments, and lines that carry on a statement.
 * @param {string} code
 */
function statementsOf(code) {
  /** @type {Statement[]} */
  const statements = [];
  let openBrackets = 0;
  let carriesOn = false;
  // A no-break space counts as the plain one that it will be mended to.
  const bare = bareCode(code).replace(/\p{Zs}/gu, " ");
  for (const { 1: indent, 2: rest, index } of bare.matchAll(/^([ \t]*)([^#\n]*)/gm)) {
    const text = rest.trim();
    if (!text) continue;
    if (!carriesOn) statements.push({ at: index, indent, opensBlock: false });
    statements[statements.length - 1].opensBlock = text.endsWith(":");
    openBrackets += text.split(/[([{]/).length - text.split(/[)\]}]/).length;
    carriesOn = openBrackets > 0 || text.endsWith("\\");
  }
  return statements;
}

/**
 * @param {Statement[]} statements
 * @returns {string[]} what each block adds to the indentation of the line that opens it
 */
function unitsUsedBy(statements) {
  return statements.flatMap(({ indent, opensBlock }, index) => {
    const inner = opensBlock ? statements[index + 1]?.indent : undefined;
    return UNITS.filter((unit) => inner === indent + unit);
  });
}

/** @param {string[]} used */
function commonest(used) {
  const counts = UNITS.map((unit) => used.filter((other) => other === unit).length);
  return UNITS[counts.indexOf(Math.max(...counts))];
}
