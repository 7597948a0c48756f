"""Finding the words in one cell of a list."""

import re
import unicodedata

from mazeladder.paper.fonts import is_wide
from mazeladder.text.rows import NUMBERING
from mazeladder.text.table import has_letters

LABEL = re.compile(
    r"(?i:(week|wk|list|unit|year|grade|lesson|group|set|day|term|level)( ?\d\d?[a-z]?| [a-z]))\W*"
    r"|第.{1,3}(周|课|单元)|([A-Z]|[IVX]{2,4})\."
)
NOTE = re.compile(r"[(（][^\d()（）]+[)）]")
# A slash parts "busy/business", but not a web address.
_LIST_MARKS = re.compile(r"[,;|\t\n，、،､；؛｜]|(?<=[a-z]{2})/(?=[a-z]{3,}(?![\w.]))")
_NUMBERS = re.compile(r"^(?:[(（#]?\d{1,9}[.．)）:\]-]+|[①-⒛❶-➓])|[:：=(（]\d[\d.]*[)）]?$")
_AROUND = (
    '"“”„«»‹›「」『』《》[]()（）*_`•◦▪■□●○·‣⁃☐✓✔➢→>+-–—.．…!?¡¿。！？।؟:：\uf0b7\uf0a7\ufeff\u200b'
)
_INSIDE = "'-‐·・׳״་\u200c\u200d"


def entries(cell: str) -> list[list[str]]:
    """What stands between a cell's commas, each as its words. Several words are a phrase."""
    if has_letters(without_notes := NOTE.sub(" ", cell)):
        cell = without_notes
    parts = (NUMBERING.sub("", part).split() for part in _LIST_MARKS.split(cell))
    return [words for part in parts if (words := list(filter(has_letters, map(_bare, part))))]


def _bare(piece: str) -> str:
    """Without numbering, counts, bullets and quotes."""
    if piece.isalpha() or re.fullmatch(r"[\d.]+[eE][-+]?\d+", piece):
        return piece if piece.isalpha() else ""
    piece = _NUMBERS.sub("", piece).strip(_AROUND)
    return piece[1:-1] if piece[:1] in "'‘‚" and piece[-1:] in "'’‘" else piece


def is_unspaced_phrase(text: str) -> bool:
    """Chinese has no spaces, but even its idioms stop at four characters."""
    return sum(char.isalpha() and is_wide(char) for char in text[:50]) > 4


def ends_in_number(cell: str) -> bool:
    return bool(re.search(r"(^|[\s(:])\d[\d.,]*[%)]?$", cell[-20:]))


def is_word(word: str) -> bool:
    """Letters and their accents, perhaps with a hyphen or an apostrophe."""
    return word.isalpha() or all(
        unicodedata.category(char)[0] in "LM" or char in _INSIDE for char in word
    )
