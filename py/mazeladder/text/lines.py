"""Tidying what a user typed, so that it can be printed."""

import re
import unicodedata

from mazeladder.limits import LONGEST_TITLE

# Control characters, halves of characters, and invisible marks that arrive with pasted text.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def one_line(text: str) -> str:
    """A user's text, with its accents joined to their letters and nothing invisible in it."""
    words = (_UNPRINTABLE.sub("", word) for word in text.split())
    line = " ".join(filter(None, words))
    # Composing a long run of accents takes minutes, and such text is refused as too long.
    return unicodedata.normalize("NFC", line) if len(line) <= 8 * LONGEST_TITLE else line
