// Whole sentences with named blanks, in the reader's language. See docs/reference/messages.md.

import { h } from "preact";

/**
 * The names of a message's blanks, so that tsc notices one that is not filled in.
 * @template {string} M
 * @typedef {M extends `${string}{${infer Blank}}${infer Rest}`
 *   ? (Blank extends `${infer Name}:,` ? Name : Blank) | Names<Rest> : never} Names
 */
/**
 * @template {string} N
 * @template [Value=string | number]
 * @typedef {[N] extends [never] ? [] : [Record<N, Value>]} Blanks
 */
/**
 * @typedef {import("preact").ComponentChild} Child
 * @typedef {object} Language As tools/site/languages.py writes it.
 * @property {Record<string, string[]>} messages the forms of each, by its English
 * @property {number[]} forms which plural form each number below 200 takes
 */

const BLANK = /\{(\w+)(:,)?\}/g;
const TAG = /<(b|a)>(.*?)<\/\1>/;

/** @type {Language} */
let language = { messages: {}, forms: [] };

/** @param {Language} chosen before any module with messages in it is run */
export function setLanguage(chosen) {
  language = chosen;
}

/**
 * A message, translated and then filled in.
 * @template {string} M
 * @param {M} message
 * @param {Blanks<Names<M>>} blanks
 */
export function tr(message, ...blanks) {
  return filled(translated(message), ...blanks);
}

/**
 * For a word that means different things in different places.
 * @param {string} context
 * @param {string} message
 */
export function trIn(context, message) {
  return language.messages[`${context}\x04${message}`]?.[0] ?? message;
}

/**
 * The form of a message that suits its blank {count}.
 * @template {string} M
 * @param {string} one
 * @param {M} many
 * @param {number} count
 * @param {Blanks<Exclude<Names<M>, "count">>} blanks
 */
export function plural(one, many, count, ...blanks) {
  const form = language.forms[count < 100 ? count : 100 + (count % 100)];
  return filled(language.messages[one]?.[form] ?? (count === 1 ? one : many), {
    count,
    ...blanks[0],
  });
}

/**
 * A message with <b> or <a> in it, or with elements for blanks. A blank's own text stays text.
 * @template {string} M
 * @param {M} message
 * @param {Record<Names<M>, Child>} blanks
 * @param {object} [link] the attributes of its <a>
 * @returns {Child[]}
 */
export function rich(message, blanks, link) {
  const [before, ...rest] = translated(message).split(TAG);
  const children = pieces(before, blanks);
  while (rest.length) {
    const [tag, inside, after] = rest.splice(0, 3);
    const element = h(tag, tag === "a" && link ? link : null, pieces(inside, blanks));
    children.push(element, ...pieces(after, blanks));
  }
  return children;
}

/** @param {number} number such as 2,400 */
export function grouped(number) {
  return number.toLocaleString("en").replaceAll(",", tr("1,000").slice(1, -3));
}

/** @param {string[]} items */
export function listed(items) {
  return items.join(tr("{first}, {second}", { first: "", second: "" }));
}

/** @param {string} message */
function translated(message) {
  return language.messages[message]?.[0] ?? message;
}

/**
 * @param {string} text
 * @param {Record<string, Child>} [blanks]
 */
function filled(text, blanks = {}) {
  return pieces(text, blanks).join("");
}

/**
 * @param {string} text
 * @param {Record<string, Child>} blanks
 */
function pieces(text, blanks) {
  const [before, ...rest] = text.split(BLANK);
  /** @type {Child[]} */
  const all = [before];
  while (rest.length) {
    const [name, isGrouped, after] = rest.splice(0, 3);
    all.push(isGrouped ? grouped(Number(blanks[name])) : blanks[name], after);
  }
  return all.filter((piece) => piece !== "");
}
