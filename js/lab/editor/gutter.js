// The line numbers, and the breakpoints that are set by clicking on them.

import { invertedEffects } from "@codemirror/commands";
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { followLine } from "./follow-line.js";

/** @type {import("@codemirror/state").StateEffectType<number>} Its value is a place in the code. */
const setAt = StateEffect.define({ map: (at, changes) => changes.mapPos(at) });
/** @type {import("@codemirror/state").StateEffectType<number>} Its value is a line's number. */
const clearLine = StateEffect.define();

class Dot extends GutterMarker {
  elementClass = "breakpoint";
}

/** @type {StateField<number[]>} Line numbers, ascending. It is a new list only if they changed. */
export const breakpointLines = StateField.define({
  create: () => /** @type {number[]} */ ([]),
  update(before, transaction) {
    const lines = new Set(before.map((line) => followLine(line, transaction)).filter(Boolean));
    for (const effect of transaction.effects) {
      if (effect.is(setAt)) lines.add(transaction.newDoc.lineAt(effect.value).number);
      if (effect.is(clearLine)) lines.delete(effect.value);
    }
    const after = [...lines].sort((a, b) => a - b);
    return after.join() === before.join() ? before : after;
  },
});

const DOT = new Dot();
const dots = gutterLineClass.compute(["doc", breakpointLines], (state) =>
  RangeSet.of(state.field(breakpointLines).map((line) => DOT.range(state.doc.line(line).from))),
);

/** Undo brings a deleted line back with its breakpoint. */
const undoing = invertedEffects.of((transaction) => {
  const { startState } = transaction;
  return startState
    .field(breakpointLines)
    .filter((line) => !followLine(line, transaction))
    .map((line) => setAt.of(startState.doc.line(line).from));
});

/** @param {import("./codemirror.js").Words} words */
export function gutter({ breakpointSet, breakpointCleared }) {
  /**
   * @param {EditorView} view
   * @param {number} at
   */
  function toggle(view, at) {
    const { number } = view.state.doc.lineAt(at);
    const effects = view.state.field(breakpointLines).includes(number)
      ? [clearLine.of(number), EditorView.announce.of(breakpointCleared(number))]
      : [setAt.of(at), EditorView.announce.of(breakpointSet(number))];
    view.dispatch({ effects });
    return true;
  }

  return [
    breakpointLines,
    dots,
    undoing,
    lineNumbers({
      domEventHandlers: {
        mousedown: () => true, // The focus stays where it is, so a phone's keyboard stays away.
        click: (view, line, { target }) =>
          target instanceof Element &&
          target.matches(".cm-gutterElement") &&
          toggle(view, line.from),
      },
    }),
    keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
  ];
}
