"""Ladders' answers as a list, so that a whole set's fit on a page or two."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from mazeladder.messages import listed, tr
from mazeladder.paper.fonts import is_wide
from mazeladder.paper.marks import Lines, Mark, Rect, Text, fitted, text_width
from mazeladder.paper.strokes import line_through
from mazeladder.paper.wrapping import wrapped
from mazeladder.worksheets.layout.item import Strip
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.spelling_sheets import Homework

_ROW, _SIZE, _SMALL = 7.9, 3.7, 2.6
_ROOMIER = 1.3  # Chinese characters fill their line from top to bottom.
_LABEL_WIDTH = 46
_WORDS_WIDTH = 135


def key_rows(
    ladders: Sequence[LadderItem], owners: Sequence[str], homework: Homework | None
) -> list[Strip]:
    """A row for each ladder, and then the answers to any other clues, and the week's words."""
    rows = []
    for number, (ladder, pupil) in enumerate(zip(ladders, owners, strict=False), 1):
        name = ladder.name(number)
        label = tr("{puzzle}: {pupil}", puzzle=name, pupil=pupil) if pupil else name
        below = ladder.title
        if text_width(label, _SMALL, bold=True) > _LABEL_WIDTH - 8:
            label, below = name, pupil  # A long name has a line to itself.
        rows.append((label, below, " – ".join(ladder.words), " ".join(ladder.key_note)))
    lists = (
        {
            tr("Other clues"): [line for line in homework.lines(ladders) if line.clue],
            tr("Spelling words"): homework.words,
        }
        if homework
        else {}
    )
    for label, lines in lists.items():
        words = listed(line.written for line in lines)
        rows += [(label, "", text, "") for text in wrapped(words, _SIZE, _WORDS_WIDTH)]
    is_chinese = any(map(is_wide, "".join(chain(*rows))))
    return [Strip(_ROW * (_ROOMIER if is_chinese else 1), partial(_draw, *row)) for row in rows]


def _draw(label: str, title: str, words: str, note: str, place: Rect) -> Iterator[Mark]:
    spacing = place.height / _ROW
    baseline = place.y + spacing * (3.7 if title or note else 5.2)
    indent = min(_LABEL_WIDTH, 0.31 * place.width)
    columns = (
        (place.x, indent - 2, label, title),
        (place.x + indent, place.width - indent, words, note),
    )
    for x, room, text, below in columns:
        yield fitted(Text(x, baseline, text, _SIZE, bold=text is label), room)
        if below:
            yield fitted(Text(x, baseline + 3.1 * spacing, below, _SMALL), room)
    yield Lines([line_through([(place.x, place.bottom), (place.right, place.bottom)])])
