// What the picker says about each kind of list.

import { plural, tr } from "../../messages.js";

/**
 * @typedef {Py.Calls["tables.read"]["args"]["kind"]} Kind
 * @typedef {Record<"open" | "title" | "paste" | "hint" | "list" | "useThese", string> &
 *   Record<"use" | "read", (count: number) => string>} Wording
 */

/** @type {Wording} */
const WORDS = {
  open: tr("Open a file or table of words"),
  title: tr("Pick the words"),
  paste: tr("Or paste words"),
  hint: tr("Tick the rows and columns that hold words."),
  list: tr("Words read"),
  useThese: tr("Use these words"),
  use: (count) => plural("Use {count:,} word", "Use {count:,} words", count),
  read: (count) => plural("{count:,} word read.", "{count:,} words read.", count),
};

/** @type {Record<Kind, Wording>} */
export const KINDS = {
  words: WORDS,
  spelling: WORDS,
  weeks: {
    ...WORDS,
    use: (count) => plural("Use {count:,} week", "Use {count:,} weeks", count),
    read: (count) => plural("{count:,} week read.", "{count:,} weeks read.", count),
  },
  names: {
    open: tr("Open a file or table of names"),
    title: tr("Pick the names"),
    paste: tr("Or paste names"),
    hint: tr("Only what is ticked is printed. Tick first names before family names."),
    list: tr("Names as they will be printed"),
    useThese: tr("Use these names"),
    use: (count) => plural("Use {count:,} name", "Use {count:,} names", count),
    read: (count) => plural("{count:,} name read.", "{count:,} names read.", count),
  },
  clues: {
    open: tr("Open a file or table of clues"),
    title: tr("Pick the clues"),
    paste: tr("Or paste clues"),
    hint: tr("Tick the words’ column, then the clues’."),
    list: tr("Clues read"),
    useThese: tr("Use these clues"),
    use: (count) => plural("Use {count:,} clue", "Use {count:,} clues", count),
    read: (count) => plural("{count:,} clue read.", "{count:,} clues read.", count),
  },
};
