// Fetches the page's language: its messages, and the catalogue's labels.

import english from "../../build/catalogue.json";
import { setLanguage } from "../messages.js";
import { loadAsset } from "./assets.js";
import { asProblem } from "./failure.js";

/** What Python told the build: the choices that the controls offer, and their limits. */
export let catalogue = english;

/** The tag of the language in use. */
export let language = "en";

/** Why the language that was wanted is not in use. */
export let languageProblem = /** @type {import("./failure.js").Problem | null} */ (null);

/**
 * The first that we have. A region that we lack, as in es-MX, is dropped.
 * @param {readonly string[]} tags
 */
export function firstKnown(tags) {
  const ours = new Map(english.languages.map(({ value }) => [value.toLowerCase(), value]));
  const wanted = tags.flatMap((tag) => [tag, tag.split(/[-_]/)[0]]);
  return wanted.map((tag) => ours.get(tag.toLowerCase())).find(Boolean);
}

/**
 * English needs no file, and stands in if another language's does not arrive.
 * @param {string} tag
 */
export async function loadLanguage(tag) {
  if (tag === language) return;
  try {
    const loaded = JSON.parse(new TextDecoder().decode(await loadAsset(`languages/${tag}.json`)));
    setLanguage(loaded);
    [catalogue, language] = [loaded.catalogue, tag];
    document.documentElement.lang = tag;
  } catch (error) {
    languageProblem = asProblem(error);
  }
}

/** A .mo file, or nothing for English. */
export async function pythonMessages() {
  return language === "en" ? new Uint8Array() : loadAsset(`languages/${language}.mo`);
}
