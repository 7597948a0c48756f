// Finds JavaScript that the oldest browsers lack. The bundler sees to new syntax.
//
// It knows no types, so it goes by names: one that is old on any kind of object passes.

import { tooNewInQueries } from "./styles.js";
import { all, isTooNew, mdn } from "./support.js";

/** @type {Record<string, import("./support.js").Feature>} */
const kinds = { ...mdn.api, ...mdn.javascript.builtins };

const [older, newer] = [new Set(), new Set()];
for (const [kind, members] of Object.entries(kinds)) {
  // Without its kind, a member cannot be reached.
  if (isTooNew(members)) newer.add(kind);
  else {
    for (const [name, member] of Object.entries(members)) {
      const names = isTooNew(member) ? newer : older;
      const plain = name.replace(/_static$/, "");
      names.add(`${kind}.${plain}`);
      if (plain === name) names.add(`.${plain}`);
    }
  }
}

/** @param {string} script with no comments */
export function tooNewInScript(script) {
  const names = [
    ...all(script, /(?<!\.)(\.\w+)(?:\?\.)?\(/g),
    ...all(script, /\b([A-Z]\w+\.\w+)/g),
    ...all(script, /\b(?:new|instanceof) ([A-Z]\w+)/g),
    ...all(script, /\b([A-Z]\w+)\.\w/g),
    ...all(script, /\b(?:window|navigator|document)(\.\w+)/g),
    ...all(script, /(?<![.\w])(request\w+)\(/g).map((name) => `.${name}`),
    ...all(script, /[.{,](inert|popover\w*|closedby)\b/gi).map((name) => `.${name}`),
  ];
  return [
    ...names.filter((name) => newer.has(name) && !older.has(name)),
    ...all(script, /(:has\()/g),
    ...tooNewInQueries(script),
  ];
}
