// Strays are characters that look like Python's own, or like nothing, and that it cannot read.

import { bareCode, DOUBLE_QUOTES, SINGLE_QUOTES } from "./bare-code.js";

/**
 * @typedef {"quote" | "space" | "invisible" | "dash" | "wide"} Kind
 * @typedef {{ at: number, character: string, kind: Kind, mended: string }} Stray
 */

/** @type {Record<string, string>} Unicode's own rules give a plain form for all but these. */
const CHINESE_MARKS = { "。": ".", "、": ",", "【": "[", "】": "]", "《": "<", "》": ">" };

/**
 * @param {string} code
 * @returns {Stray[]} those outside strings and comments, in order
 */
export function findStrays(code) {
  return [...bareCode(code).matchAll(/\P{ASCII}/gu)].flatMap(({ 0: character, index }) => {
    const cure = cureFor(character);
    return cure ? [{ at: index, character, ...cure }] : [];
  });
}

/**
 * @param {string} character
 * @returns {{ kind: Kind, mended: string } | undefined} nothing for a letter such as é
 */
function cureFor(character) {
  if (DOUBLE_QUOTES.includes(character)) return { kind: "quote", mended: '"' };
  if (SINGLE_QUOTES.includes(character)) return { kind: "quote", mended: "'" };
  if (/\p{Zs}/u.test(character)) return { kind: "space", mended: " " };
  if (/[\p{Zl}\p{Zp}]/u.test(character)) return { kind: "invisible", mended: "\n" };
  if (/\p{Cf}/u.test(character)) return { kind: "invisible", mended: "" };
  if (/[‐‑‒–—―−]/.test(character)) return { kind: "dash", mended: "-" };
  if (character in CHINESE_MARKS) return { kind: "wide", mended: CHINESE_MARKS[character] };
  if (/(?!\p{L})[！-～]/u.test(character)) {
    return { kind: "wide", mended: character.normalize("NFKC") };
  }
}
