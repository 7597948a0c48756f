// What MDN's data says of the oldest browsers that we serve.

import { createRequire } from "node:module";
import { OLDEST } from "../../js/python/browsers.js";

/** @typedef {Record<string, any>} Feature a node of MDN's tree. Its own facts are in `__compat`. */

/** @type {Feature} */
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {Feature | undefined} feature */
export function isTooNew(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    /** @param {Feature} entry */
    const isIn = ({ version_added, flags, alternative_name, prefix }) =>
      !(flags || alternative_name || prefix) &&
      Number.parseFloat(String(version_added).replace("≤", "")) <= Number(oldest);
    return ![support[browser]].flat().some(isIn);
  });
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {string[]} what its first group finds
 */
export function all(text, pattern) {
  return Array.from(text.matchAll(pattern), (found) => found[1]);
}
