"""What a word is, and what its letters are."""

import re
import unicodedata
from collections.abc import Sequence

from grapheme import graphemes

from mazeladder.limits import LONGEST_WORD

_TIDY = {
    # An East Asian input method may type wide Latin letters.
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    ord("’"): ord("'"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff")),
}
_ACCENT = re.compile("[\u0300-\u036f]")
# The few letters that join up with their neighbours, as accents do.
_JOINING = re.compile(
    "[\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f\U00011000-\U00011fff]"
)


def normalise_word(text: str) -> str:
    """One spelling, whatever the case, the stray spaces and the way that accents were typed."""
    word = "".join(text.split()).lower()
    # Composing a long run of accents takes minutes, and no word is so long.
    if word.isascii() or len(word) > 8 * LONGEST_WORD:
        return word
    # Turkish İ becomes an i with a second dot.
    return unicodedata.normalize("NFC", word.translate(_TIDY).replace("i\u0307", "i"))


def without_accents(word: str) -> str:
    """As it is typed on a keyboard that has none."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", word))


def letters(word: str) -> Sequence[str]:
    """A letter is what a reader sees as one, though it may be several characters."""
    if word.isascii() or (word.isalpha() and not _JOINING.search(word)):
        return word
    return tuple(graphemes(word))


def in_abc_order(word: str) -> str:
    return "".join(sorted(letters(word)))


def patterns(word: str, blank: str = " ") -> list[str]:
    """The word with each letter blanked in turn. No word holds a space."""
    parts = letters(word)
    return [blanked(parts, index, 1, blank) for index in range(len(parts))]


def blanked(parts: Sequence[str], index: int, count: int = 1, blank: str = " ") -> str:
    """A word's letters, with one blank in place of `count` of them."""
    if isinstance(parts, str):
        return f"{parts[:index]}{blank}{parts[index + count :]}"
    return "".join((*parts[:index], blank, *parts[index + count :]))


def changed_letter(before: str, after: str) -> int | None:
    """Which letter of `after` is new, or None if a letter was dropped."""
    old, new = letters(before), letters(after)
    if len(new) < len(old):
        return None
    return next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(old))
