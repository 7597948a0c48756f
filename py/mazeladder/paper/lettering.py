"""Text that our font lacks. It is cut into pieces, which the browser or HarfBuzz outlines."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from unicodedata import name

from grapheme import graphemes

from mazeladder.paper.direction import runs
from mazeladder.paper.fonts import can_show, is_wide
from mazeladder.paper.marks import Page, Text
from mazeladder.text.lines import one_line

_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")


class Piece(NamedTuple):
    """A word whose letters may join and change shape, or one character of Chinese."""

    text: str
    is_bold: bool
    is_leftwards: bool


class Outline(NamedTuple):
    """In thousandths of the text's size, upwards from the baseline."""

    width: float
    moves: Sequence[tuple[str, Sequence[float]]]  # each is m, l or c, with its x and y in turn


def pieces_in(pages: Sequence[Page]) -> list[Piece]:
    """Each that needs an outline, once."""
    texts = (mark for page in pages for mark in page.marks if isinstance(mark, Text))
    parts = (part for text in texts for part in parts_of(text))
    return list(dict.fromkeys(part for part in parts if isinstance(part, Piece)))


def parts_of(mark: Text) -> Iterator[str | Piece]:
    """From left to right. A plain string is in our font."""
    text = one_line(mark.text)
    if can_show(text):
        yield text
        return
    for run, is_leftwards in runs(text):
        parts: list[str | Piece] = []
        for script, group in groupby(graphemes(run), script_of):
            word = "".join(group)
            if not script:
                parts.append(word[::-1].translate(_MIRRORED) if is_leftwards else word)
            else:
                apart = graphemes(word) if is_wide(word[0]) else [word]
                parts += (Piece(each, mark.bold, is_leftwards) for each in apart)
        yield from reversed(parts) if is_leftwards else parts


def script_of(letter: str) -> str:
    """Such as "ARABIC", or empty if our font has this letter."""
    return "" if can_show(letter) else name(letter[0], "unnamed").split()[0]
