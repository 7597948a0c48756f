// The address bar. Python reads and writes links; this only stores them and sees which tab they name.

import { tr, trIn } from "../messages.js";
import { Store } from "../store.js";
import { languageIn, wantedLanguage, withLanguage, withoutLanguage } from "./language-choice.js";
import { hasUnsaved } from "./unsaved.js";

/** @type {Record<string, string>} */
export const TABS = {
  maze: tr("Maze"),
  ladder: tr("Ladder"),
  trail: tr("Trail"),
  print: trIn("tab", "Print"),
  lab: tr("Lab"),
  help: tr("Help"),
};

/** The address's fragment. The page's language is no business of any tab. */
export const currentLink = () => withoutLanguage(location.hash);

/** The fragment that the user last went to: by a link, Back, Forward or the address bar. */
export const visited = new Store(currentLink());

/** Where each tab was left, so that coming back finds the same thing. */
export const lastLinks = new Store(/** @type {Record<string, string>} */ ({}));

let known = location.hash;
let lastKept = { link: "", kept: {} };

for (const type of ["popstate", "hashchange"]) {
  addEventListener(type, () => {
    if (location.hash === known && !history.state) return;
    known = location.hash;
    const isForeign = (languageIn(known) ?? wantedLanguage) !== wantedLanguage;
    if (isForeign && !hasUnsaved()) location.reload();
    else visited.set(currentLink());
  });
}

/**
 * The Maze tab takes a link that names no known tab, and Python says what is wrong with it.
 * @param {string} link
 */
export function tabOf(link) {
  const name = link.match(/^#\/?([a-z]*)/i)?.[1].toLowerCase() ?? "";
  return Object.hasOwn(TABS, name) ? name : "maze";
}

/**
 * Makes the address describe what is on screen.
 * @param {string} link
 * @param {"push" | "replace"} how whether Back should return to what was there before
 * @param {Record<string, string>} [kept] fields too large for the link
 */
export function setAddress(link, how, kept = {}) {
  const state = Object.keys(kept).length ? kept : null;
  if (state) lastKept = { link, kept };
  if (withLanguage(link) !== location.hash || state) {
    try {
      history[`${how}State`](state, "", withLanguage(link));
    } catch {
      // Safari allows a hundred changes in ten seconds. The next one will catch up.
    }
  }
  known = location.hash;
  lastLinks.set({ ...lastLinks.value, [tabOf(link)]: link });
}

/**
 * What was kept beside a link: in the history, or from before a visit to another tab.
 * @param {string} link
 * @returns {Record<string, string> | undefined}
 */
export function keptFor(link) {
  return history.state ?? (lastKept.link === link ? lastKept.kept : undefined);
}
