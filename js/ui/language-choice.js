// Which language the page is in: the link's, or else the remembered one, or else the browser's.

import { firstKnown } from "../python/language.js";
import { Note } from "./note.js";

const remembered = new Note("setting", 1, "language");
const browsers = firstKnown(navigator.languages) ?? "en";

/** @type {(link: string) => string} In a print link, `lang` is the sheets' language. */
const fieldIn = (link) => (/^#\/?print/i.test(link) ? "page-lang" : "lang");

/** @type {(link: string) => RegExp} Mail programs turn & into &amp;. */
const pairIn = (link) => new RegExp(`([?&])(?:amp;)*${fieldIn(link)}=([\\w-]*)[^&]*&?`, "i");

/** @param {string} link */
export function languageIn(link) {
  return firstKnown([link.match(pairIn(link))?.[2] ?? ""]);
}

/** One that somebody chose stays in the address, and so travels with a shared link. */
const chosen =
  languageIn(location.hash) ??
  languageIn(location.search) ??
  firstKnown([String(remembered.read().tag)]);

export const wantedLanguage = chosen ?? browsers;

/** @param {string} link */
export function withoutLanguage(link) {
  const bare = link.replace(pairIn(link), "$1");
  return bare === link ? link : bare.replace(/[?&]$/, "");
}

/**
 * @param {string} link that names no language for the page
 * @param {string} [tag]
 */
export function withLanguage(link, tag = chosen) {
  if (!tag) return link;
  const pair = `${fieldIn(link)}=${tag}`;
  // First, since a link ends with its version.
  return link.includes("?") ? link.replace("?", `?${pair}&`) : `${link || "#/"}?${pair}`;
}

/**
 * Choosing the browser's own language goes back to following the browser.
 * @param {string} tag
 * @returns {string} the address of this screen in that language
 */
export function chooseLanguage(tag) {
  const [link, isOwn] = [withoutLanguage(location.hash), tag === browsers];
  remembered.write(isOwn ? null : { tag });
  return location.href.split(/[?#]/)[0] + (isOwn ? link : withLanguage(link, tag));
}
