// Lights the line that runs next, and the line of an error.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const relight = StateEffect.define();

export const litLines = StateField.define({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(relight))?.value ?? (docChanged ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Lines count from 1, and 0 is none.
 * @param {EditorView} view
 * @param {number} next
 * @param {number} wrong
 */
export function lightLines(view, next, wrong) {
  const { doc } = view.state;
  const lines = Object.entries(next === wrong ? { wrong } : { next, wrong })
    .filter(([, line]) => line >= 1 && line <= doc.lines)
    .map(([name, line]) => Decoration.line({ class: name }).range(doc.line(line).from));
  view.dispatch({ effects: relight.of(Decoration.set(lines, true)) });
  if (!lines.length) return;
  // Only the editor scrolls. On a phone, scrolling the page would take the picture away.
  const { top, bottom } = view.lineBlockAt(lines[0].from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom + 8 > scrollTop + clientHeight) {
    view.scrollDOM.scrollTop = top - clientHeight / 2;
  }
}
