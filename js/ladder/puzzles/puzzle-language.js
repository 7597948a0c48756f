// The language of the next puzzle.

import { ENGLISH, languageOf, readersLanguage } from "../../ui/lists/languages.js";

/**
 * That of the ladder on screen. But nobody chose the English of a day's puzzle or of the trail.
 * @param {Py.LadderReply | null} view
 */
export function puzzleLanguage(view) {
  if (!view || view.challenge) return readersLanguage();
  return view.clued ? ENGLISH : languageOf(view.fields);
}
