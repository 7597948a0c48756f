// Marks the strays in the editor, and mends them.

import { isolateHistory } from "@codemirror/commands";
import { StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { findStrays } from "./strays.js";

/** @typedef {import("./strays.js").Stray & { line: number }} MarkedStray */

const MARK = Decoration.mark({ class: "stray" });

/** @type {StateField<MarkedStray[]>} */
export const strayMarks = StateField.define({
  create: ({ doc }) => straysIn(doc),
  update: (strays, { docChanged, newDoc }) => (docChanged ? straysIn(newDoc) : strays),
  provide: (field) =>
    EditorView.outerDecorations.from(field, (strays) =>
      Decoration.set(strays.map(({ at, character }) => MARK.range(at, at + character.length))),
    ),
});

/** @param {import("@codemirror/state").Text} doc */
function straysIn(doc) {
  return findStrays(doc.toString()).map((stray) => ({
    ...stray,
    line: doc.lineAt(stray.at).number,
  }));
}

/** @param {EditorView} view */
export function mendStrays(view) {
  const changes = view.state
    .field(strayMarks)
    .map(({ at, character, mended }) => ({ from: at, to: at + character.length, insert: mended }));
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}
