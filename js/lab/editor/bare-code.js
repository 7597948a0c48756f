// Blanks out what strings and comments say, so that the rest can be searched as plain text.
// The editor's parser will not do for this: it does not know that “this” was meant as a string.

export const DOUBLE_QUOTES = '"“”„‟″＂«»';
export const SINGLE_QUOTES = "'‘’‚‛′＇´";

const COMMENT_OR_QUOTE = `[#＃].*|(\\b(?:r?[ft]|[ft]r))?([${DOUBLE_QUOTES}${SINGLE_QUOTES}])`;
/** A string is read in pieces, since a quote after a backslash or in {braces} does not end it. */
const PIECE = /\\.|./sy;
const F_STRING_PIECE = /\\[^{]|\{\{|\{[^{}\n]*\}|./sy;
/** Only a keyword or another string may follow a string, so any other word shows an apostrophe. */
const WORD_AFTER =
  /^ *(?!(?:and|as|async|else|for|from|if|in|is|not|or)\b|[rftu]{1,2}["'])[\p{L}\p{N}_]/iu;

/**
 * @param {string} code
 * @returns {string} as long as the code, with the quotes and each comment's # left in place
 */
export function bareCode(code) {
  const starts = new RegExp(COMMENT_OR_QUOTE, "gi");
  let bare = "";
  for (let found = starts.exec(code); found; found = starts.exec(code)) {
    const [text, prefix = "", quote] = found;
    if (quote) {
      const start = found.index + prefix.length;
      bare += code.slice(bare.length, start) + bareString(code, start, prefix !== "");
    } else {
      bare += code.slice(bare.length, found.index + 1) + " ".repeat(text.length - 1);
    }
    starts.lastIndex = bare.length;
  }
  return bare + code.slice(bare.length);
}

/**
 * @param {string} code
 * @param {number} start where the string's first quote is
 * @param {boolean} isFString
 */
function bareString(code, start, isFString) {
  const quotes = DOUBLE_QUOTES.includes(code[start]) ? DOUBLE_QUOTES : SINGLE_QUOTES;
  const straight = quotes[0];
  /** @param {number} at @param {number} count */
  const areQuotes = (at, count) =>
    at + count <= code.length && [...code.slice(at, at + count)].every((c) => quotes.includes(c));
  // "“”" begins with three quotes, but is an ordinary string.
  const isTriple =
    areQuotes(start, 3) && (code[start] !== straight || code[start + 1] === straight);
  const width = isTriple ? 3 : 1;
  const opening = code.slice(start, start + width);
  const opensStraight = opening === straight.repeat(width);
  /** @param {number} end */
  const canEndAt = (end) => !WORD_AFTER.test(code.slice(end + width, end + width + 40));

  const pieces = isFString ? F_STRING_PIECE : PIECE;
  /** @type {number | undefined} the first curly quote that may have been meant as the end */
  let curlyEnd;
  let inside = "";
  let at = start + width;
  while (at < code.length && !code.startsWith(straight.repeat(width), at)) {
    if (code[at] === "\n" && !isTriple) break;
    if (areQuotes(at, width) && !areQuotes(at + width, 1) && canEndAt(at)) {
      curlyEnd ??= at;
      if (!opensStraight) break;
    }
    pieces.lastIndex = at;
    const piece = pieces.exec(code)?.[0] ?? code[at];
    inside += /^\{.*\}$/.test(piece) ? bareField(piece) : "_".repeat(piece.length);
    at += piece.length;
  }

  const isLegal = opensStraight && areQuotes(at, width) && canEndAt(at);
  const end = isLegal ? at : (curlyEnd ?? at);
  const closing = areQuotes(end, width) ? code.slice(end, end + width) : "";
  return opening + inside.slice(0, end - start - width) + closing;
}

/** @param {string} field an f-string's {value:format}, in which the value is code */
function bareField(field) {
  const value = field.slice(1).match(/^(?:"[^"]*"|'[^']*'|[^:}])*/)?.[0] ?? "";
  // A slice's colon cuts the value short, which would leave a bracket open.
  return `_${bareCode(value).replace(/[()[\]#]/g, "_")}`.padEnd(field.length, "_");
}
