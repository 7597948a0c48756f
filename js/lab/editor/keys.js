// The editor's keys, apart from those for indenting and for breakpoints.

import { defaultKeymap, historyKeymap, simplifySelection } from "@codemirror/commands";
import { EditorView, keymap } from "@codemirror/view";

/** CodeMirror's own two seconds between Escape and Tab are too few for some hands. */
const TIME_TO_LEAVE_MS = 10 * 60 * 1000;

/** @param {() => void} onRun */
export function keys(onRun) {
  const run = () => {
    onRun();
    return true;
  };
  return [
    EditorView.domEventHandlers({ beforeinput: typeOver }),
    keymap.of([
      { key: "Mod-Enter", run },
      { key: "Escape", run: letTabLeave },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
  ];
}

/**
 * If Tab is the next key, it moves the focus on and does not indent.
 * @param {EditorView} view
 */
function letTabLeave(view) {
  simplifySelection(view);
  view.setTabFocusMode(TIME_TO_LEAVE_MS);
  return true;
}

/**
 * Left to type over a selection itself, Chrome adds inline styles, which the page's policy forbids.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOver({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}
