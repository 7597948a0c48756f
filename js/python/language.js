// Fetches the reader's language: the page's messages, Python's, and the catalogue's labels.

import english from "../../build/catalogue.json";
import { setLanguage } from "../messages.js";
import { loadAsset } from "./assets.js";

/** What Python told the build: the choices that the controls offer, and their limits. */
export let catalogue = english;

/** A .mo file, or nothing for English. */
export let pythonMessages = new Uint8Array();

/** English needs no file, and stands in if another language's do not arrive. */
export async function loadLanguage() {
  const tag = navigator.languages
    .flatMap((wanted) => [wanted, wanted.split("-")[0]])
    .find((wanted) => wanted === "en" || `languages/${wanted}.json` in ASSETS);
  if (!tag || tag === "en") return;
  try {
    const [forPage, forPython] = await Promise.all(
      ["json", "mo"].map((ending) => loadAsset(`languages/${tag}.${ending}`)),
    );
    const language = JSON.parse(new TextDecoder().decode(forPage));
    setLanguage(language);
    [catalogue, pythonMessages] = [language.catalogue, forPython];
    document.documentElement.lang = tag;
  } catch (error) {
    console.error(error);
  }
}
