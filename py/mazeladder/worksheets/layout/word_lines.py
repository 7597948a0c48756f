"""Lines for the spelling words that are in no ladder."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from mazeladder.ladder.clued.ladder import Prompt
from mazeladder.messages import tr
from mazeladder.paper.marks import Lines, Mark, Rect, Text, fitted, rounded_outline
from mazeladder.worksheets.layout.clue_text import prompt_marks
from mazeladder.worksheets.layout.item import Strip

_HEADINGS = 7  # high
_GAP = 2.5


class WordLine(NamedTuple):
    word: str
    written: str
    clue: str  # With none, the word is printed, to look at, cover and write.


def line_instruction(lines: Sequence[WordLine]) -> str:
    """For a page that has no ladder."""
    if all(line.clue for line in lines):
        return tr("Read each clue, and write the word.")
    return tr("Look at each word and say it. Cover it and write it. Check it, and write it again.")


def line_strips(lines: Sequence[WordLine], box: float) -> list[Strip]:
    """Lines with clues must come first. The first of each kind carries its columns' headings."""
    with_clues = [line for line in lines if line.clue], [tr("Read the clue"), "", tr("Write")]
    without = (
        [line for line in lines if not line.clue],
        [tr("Look and say"), tr("Cover and write"), tr("Check, and write again")],
    )
    return [
        Strip(box + _GAP + (0 if at else _HEADINGS), partial(_draw, line, [] if at else heads, box))
        for group, heads in (with_clues, without)
        for at, line in enumerate(group)
    ]


def _draw(line: WordLine, headings: list[str], box: float, place: Rect) -> Iterator[Mark]:
    width, top = (place.width - 2 * _GAP) / 3, place.bottom - box - _GAP
    cells = [Rect(place.x + at * (width + _GAP), top, width, box) for at in range(3)]
    for text, cell in zip(headings, cells, strict=False):
        if text:
            yield fitted(Text(cell.x, top - _GAP, text, 3.8, bold=True), width)
    if line.clue:
        room = cells[0]._replace(width=2 * width)
        yield from prompt_marks([(Prompt("", line.clue), room)], box)
    else:
        yield fitted(Text(place.x, top + 0.68 * box, line.written, 0.56 * box), width)
    yield Lines([rounded_outline(cell, 2) for cell in cells[2 if line.clue else 1 :]])
