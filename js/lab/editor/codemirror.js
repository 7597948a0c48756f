// The code editor. It is built as a file of its own, which only the Lab loads.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @typedef {import("@codemirror/view").DecorationSet} DecorationSet */

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.number], color: "var(--literal)" },
  { tag: tags.comment, color: "var(--soft-ink)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    fontWeight: "700",
  },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.45" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--ground)", color: "var(--soft-ink)", border: "none" },
  ".cm-line.next, .cm-line.wrong": { "--accent": "var(--ink)", "--soft-ink": "var(--ink)" },
  ".cm-line.next": { background: "var(--warm-wash)", boxShadow: "inset 4px 0 var(--warm)" },
  ".cm-line.wrong": {
    background: "var(--danger-wash)",
    textDecoration: "underline wavy var(--danger) 1px",
    textUnderlineOffset: "0.25em",
  },
});

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const relight = StateEffect.define();
const litLines = StateField.define({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(relight))?.value ?? (docChanged ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Tab moves what is selected, or else adds spaces up to the next stop.
 * @param {EditorView} view
 */
function indent(view) {
  const { empty, head } = view.state.selection.main;
  if (!empty) return indentMore(view);
  const column = head - view.state.doc.lineAt(head).from;
  view.dispatch(view.state.replaceSelection(" ".repeat(4 - (column % 4))), { userEvent: "input" });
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

export class CodeEditor {
  #view;

  /**
   * @param {HTMLElement} host
   * @param {string} code
   * @param {{ onChange: (code: string) => void, onRun: () => void }} listeners
   * @param {{ label: string, description: string }} words from the page, which has the language
   */
  constructor(host, code, { onChange, onRun }, { label, description }) {
    // In a shadow root CodeMirror adopts its styles. The page's policy forbids a style tag.
    const root = host.attachShadow({ mode: "open" });
    // From outside, these keys seem to come from a plain box, and the timeline would take them.
    host.addEventListener("keydown", (event) => event.stopPropagation());
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new EditorView({
      doc: code,
      root,
      parent: root,
      extensions: [
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        python(),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(colours),
        theme,
        litLines,
        EditorView.domEventHandlers({ beforeinput: typeOver }),
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Tab", run: indent, shift: indentLess },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-description": description,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ],
    });
  }

  /**
   * Replaces the code, as one step that can be undone.
   * @param {string} code
   */
  show(code) {
    const { doc } = this.#view.state;
    if (code === doc.toString()) return;
    const changes = { from: 0, to: doc.length, insert: code };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /**
   * Lines count from 1, and 0 is none.
   * @param {number} next the line that the timeline is at
   * @param {number} wrong the line of an error
   */
  light(next, wrong) {
    const view = this.#view;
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

  close() {
    this.#view.destroy();
  }
}
