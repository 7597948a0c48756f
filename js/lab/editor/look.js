// How the editor looks. It is in a shadow root, which the page's style sheets do not reach.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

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
  // The padding gives a width to a character that has none.
  ".stray": {
    paddingInline: "2px",
    border: "1px solid var(--danger)",
    borderRadius: "3px",
    background: "var(--danger-wash)",
    color: "var(--ink)",
  },
  ".cm-specialChar": { color: "var(--danger)" },
  ".cm-lineNumbers .cm-gutterElement": {
    position: "relative",
    minInlineSize: "44px",
    paddingInline: "1.4em 0.3em",
    cursor: "pointer",
  },
  // The dot is all border, since high-contrast modes take backgrounds away.
  ".cm-gutterElement::before": {
    content: '""',
    position: "absolute",
    insetBlockStart: "calc(50% - 0.4em)",
    insetInlineStart: "0.4em",
    border: "0.4em solid var(--danger)",
    borderRadius: "50%",
    opacity: "0",
  },
  ".cm-gutterElement.breakpoint::before": { opacity: "1" },
  "@media (hover: hover)": {
    ".cm-gutterElement:not(.breakpoint):hover::before": { opacity: "0.35" },
  },
  // A finger needs taller line numbers to aim at.
  "@media (pointer: coarse)": { ".cm-scroller": { lineHeight: "max(24px, 1.45em)" } },
});

export const look = [syntaxHighlighting(colours), theme];
