// Makes Enter, Tab, Shift+Tab and Backspace indent as the code already does.

import { indentLess, indentMore } from "@codemirror/commands";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { StateField } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { indentUnitAt } from "./indent-unit.js";

/** @type {StateField<string>} */
const ownUnit = StateField.define({
  create: ({ doc, selection }) => indentUnitAt(doc.toString(), selection.main.head),
  update: (unit, transaction) =>
    needsAnotherLook(transaction)
      ? indentUnitAt(transaction.newDoc.toString(), transaction.newSelection.main.from)
      : unit,
  provide: (field) => indentUnit.from(field),
});

export const indentation = [
  ownUnit,
  indentOnInput(),
  keymap.of([{ key: "Tab", run: indent, shift: indentLess }]),
];

/**
 * Indenting by hand never changes the unit, or Shift+Tab might not take back what Tab did.
 * @param {import("@codemirror/state").Transaction} transaction
 */
function needsAnotherLook(transaction) {
  const { changes, startState, newSelection } = transaction;
  const { doc, selection } = startState;
  if (changes.empty) {
    return doc.lineAt(selection.main.from).from !== doc.lineAt(newSelection.main.from).from;
  }
  if (!transaction.isUserEvent("input") && !transaction.isUserEvent("delete")) return true;
  let changed = "";
  changes.iterChanges((from, to, _from, _to, inserted) => {
    changed += doc.sliceString(from, to) + inserted.toString();
  });
  return changed.trim() !== "";
}

/**
 * Tab moves what is selected, or else goes on to the next stop.
 * @param {import("@codemirror/view").EditorView} view
 */
function indent(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  if (!empty) return indentMore(view);
  const unit = state.facet(indentUnit);
  const column = head - state.doc.lineAt(head).from;
  view.dispatch(state.replaceSelection(unit.slice(column % unit.length)), { userEvent: "input" });
  return true;
}
