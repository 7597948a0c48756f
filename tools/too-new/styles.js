// Finds CSS that the oldest browsers would drop.

import { all, isTooNew, mdn } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const functions = { ...types, ...types.color, ...types.image, ...types["easing-function"] };

/** MDN does not file these under a name that is in the text. */
const SYNTAX = /\d([dsl]v(?:[hwib]|min|max)|cq(?:[hwib]|min|max)|r?lh|r?cap|r(?:ex|ch|ic))\b/g;
const NESTING = /(&|(?:^|[{;])\s*[\w-]+:[^{};]+;[^{};]+\{)/g;
const QUERIES = /(?:@media|matchMedia\(["`])([^{"`]*)/g;
const SUPPORTS_BLOCK = /@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}/g;

/**
 * What is inside `@supports` is taken to have a fallback.
 * @param {string} css
 */
export function tooNewInStyles(css) {
  const text = css.replace(/\/\*.*?\*\//gs, "").replace(SUPPORTS_BLOCK, "");
  const heads = all(text, /([^{};]*)\{/g).join();
  const found = [
    ...all(text, SYNTAX),
    ...all(text, NESTING).map(() => "nesting"),
    ...tooNewInQueries(text),
    ...all(heads, /(@[\w-]+)/g).filter((name) => isTooNew(atRules[name.slice(1)])),
    ...all(heads, /(:[\w-]+)/g).filter((name) => isTooNew(selectors[name.slice(1)])),
    ...all(heads, /(:nth-[\w-]+\([^)]* of )/g),
  ];
  for (const [, name, value] of text.matchAll(/([\w-]+):([^{};]+);/g)) {
    if (isTooNew(properties[name])) found.push(name);
    for (const word of all(value, /(?<![\w-])([a-z][\w-]*\(?)/g)) {
      const feature = word.endsWith("(") ? functions[word.slice(0, -1)] : properties[name]?.[word];
      if (isTooNew(feature)) found.push(`${name}: ${word}`);
    }
  }
  return found;
}

/**
 * A bundler cannot mend `(width < 50rem)`: it writes `not (min-width: 50rem)`, which is as new.
 * @param {string} text of styles or of a script
 */
export function tooNewInQueries(text) {
  return all(text, QUERIES).filter(
    (query) =>
      /[<>=]|\b(not|or) *\(/.test(query) ||
      all(query, /\(([\w-]+)/g).some((name) => isTooNew(atRules.media[name])),
  );
}
