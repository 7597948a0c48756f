// The code editor. It is built as a file of its own, which only the Lab loads.

import { history, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching } from "@codemirror/language";
import { EditorState, StateEffect } from "@codemirror/state";
import { EditorView, highlightSpecialChars } from "@codemirror/view";
import { breakpointLines, gutter } from "./gutter.js";
import { indentation } from "./indentation.js";
import { keys } from "./keys.js";
import { lightLines, litLines } from "./lit-lines.js";
import { look } from "./look.js";
import { mendStrays, strayMarks } from "./stray-marks.js";

/**
 * @typedef {object} Words From the page, which has the language.
 * @property {string} label
 * @property {string} description
 * @property {(line: number) => string} breakpointSet
 * @property {(line: number) => string} breakpointCleared
 */
/**
 * @typedef {object} Listeners
 * @property {(code: string) => void} onChange
 * @property {(lines: number[]) => void} onBreakpoints
 * @property {(strays: import("./stray-marks.js").MarkedStray[]) => void} onStrays
 * @property {() => void} onRun
 */

/**
 * Each slot's editor as it was left. A state holds the undo history, cursor and breakpoints.
 * @type {Map<string, { state: EditorState, scrollTo: StateEffect<unknown> }>}
 */
const putAway = new Map();

export class CodeEditor {
  #slot;
  #view;

  /**
   * @param {HTMLElement} host
   * @param {{ slot: string, code: string }} draft
   * @param {Listeners} listeners
   * @param {Words} words
   */
  constructor(host, { slot, code }, listeners, words) {
    // In a shadow root CodeMirror adopts its styles. The page's policy forbids a style tag.
    const root = host.attachShadow({ mode: "open" });
    // From outside, these keys seem to come from a plain box, and the timeline would take them.
    host.addEventListener("keydown", (event) => event.stopPropagation());
    const extensions = [
      gutter(words),
      highlightSpecialChars(),
      history(),
      python(),
      indentation,
      bracketMatching(),
      look,
      litLines,
      strayMarks,
      keys(listeners.onRun),
      EditorView.contentAttributes.of({
        "aria-label": words.label,
        "aria-description": words.description,
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => report(update, listeners)),
    ];
    const earlier = putAway.get(slot);
    // An earlier state would still call the earlier listeners, so it is given these.
    const state = earlier
      ? earlier.state.update({ effects: StateEffect.reconfigure.of(extensions) }).state
      : EditorState.create({ doc: code, extensions });
    this.#slot = slot;
    this.#view = new EditorView({ state, root, parent: root, scrollTo: earlier?.scrollTo });
    listeners.onStrays(state.field(strayMarks));
    this.show(code);
  }

  /**
   * Replaces the code, as one step that can be undone.
   * @param {string} code
   */
  show(code) {
    const { state } = this.#view;
    const [before, after] = [state.doc.toString(), state.toText(code).toString()];
    if (before === after) return;
    const changes = difference(before, after);
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /**
   * @param {number} next
   * @param {number} wrong
   */
  light(next, wrong) {
    lightLines(this.#view, next, wrong);
  }

  /** The focus comes here, since the button that asked for this is about to go. */
  mend() {
    mendStrays(this.#view);
    this.#view.focus();
  }

  close() {
    putAway.set(this.#slot, { state: this.#view.state, scrollTo: this.#view.scrollSnapshot() });
    this.#view.destroy();
  }
}

/**
 * @param {import("@codemirror/view").ViewUpdate} update
 * @param {Listeners} listeners
 */
function report({ docChanged, startState, state }, { onChange, onBreakpoints, onStrays }) {
  const lines = state.field(breakpointLines);
  if (lines !== startState.field(breakpointLines)) onBreakpoints(lines);
  if (!docChanged) return;
  onStrays(state.field(strayMarks));
  onChange(state.doc.toString());
}

/**
 * One change that leaves alone what two texts begin and end with, and so the cursor too.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  for (let at = 0; at < shorter && before[at] === after[at]; at++) {
    if (before[at] === "\n") from = at + 1;
  }
  let tail = 0;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
