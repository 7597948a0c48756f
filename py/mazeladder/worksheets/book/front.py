"""A book's first two pages: the title page, and the contents."""

from collections.abc import Iterator

from mazeladder.jobs import Job
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.messages import plural, tr
from mazeladder.paper.marks import (
    Lines,
    Mark,
    Rect,
    Region,
    Text,
    fitted,
    rounded_outline,
    text_width,
)
from mazeladder.paper.strokes import line_through, star
from mazeladder.paper.wrapping import wrapped
from mazeladder.worksheets.book.choosing import Book
from mazeladder.worksheets.book.sections import SECTION_KINDS


def type_size(frame: Rect) -> float:
    """Of ordinary text. A larger page has larger type, but not in proportion."""
    return 2 + frame.width / 70


def stars(level: str, right: float, middle: float, radius: float) -> Iterator[Mark]:
    """One for each level up to this one is filled."""
    count, filled = len(MAZE_LEVELS), list(MAZE_LEVELS).index(level) + 1
    row = [star((right - radius * (2.3 * at + 1), middle), radius) for at in range(count)][::-1]
    yield Region(row[:filled])
    yield Lines(row)


def title_page(book: Book, title: str, frame: Rect, has_name_line: bool) -> Job[list[Mark]]:
    size, middle, room = type_size(frame), frame.x + frame.width / 2, 0.84 * frame.width
    large = (4 if text_width(title, 1) < 14 else 2.4) * size
    marks: list[Mark] = [Lines([rounded_outline(frame, 2 * size)], 0.3 * size)]
    y = frame.y + 0.05 * frame.height
    for line in wrapped(title, large, room, bold=True):
        y += 1.15 * large
        marks.append(fitted(Text(middle, y, line, large, True, "middle"), room))
    for line in filter(None, (_summary(book), book.author)):
        y += 2.5 * size
        marks.append(fitted(Text(middle, y, line, 1.35 * size, align="middle"), room))
    left, foot = middle - room / 2, frame.bottom - 0.06 * frame.height
    if has_name_line:
        words = tr("This book belongs to")
        start = left + text_width(words, size) + size / 2
        marks += (
            Text(left, foot, words, size),
            Lines([line_through([(start, foot + 1), (left + room, foot + 1)])]),
        )
        foot -= 2.5 * size
    cover = yield from book.cover.draw(
        Rect(left, y + 2 * size, room, foot - y - 2 * size), key=False
    )
    return [*marks, *cover.marks]


def contents_page(book: Book, frame: Rect, has_keys: bool) -> list[Mark]:
    size = type_size(frame)
    how = [line for rule in _rules(book) for line in (*wrapped(rule, size, frame.width), "")]
    parts = list(book.parts())
    rows = [
        (str(SECTION_KINDS[first.section.kind].label), first.section.level, first.number)
        for first, *_ in parts
    ]
    rows += [(tr("Answers"), "", parts[-1][-1].number + 1)] * has_keys
    step = min(2.4 * size, (frame.height - size * (12 + 1.4 * len(how))) / len(rows))
    small, y = min(1.1 * size, 0.8 * step), frame.y + 2 * size
    marks: list[Mark] = [Text(frame.x, y, tr("Contents"), 2 * size, bold=True)]
    y += size
    for label, level, page in rows:
        y += step
        marks += Text(frame.x, y, label, small), Text(frame.right, y, str(page), small, True, "end")
        marks.append(
            Lines(
                [line_through([(frame.x, y + 0.3 * step), (frame.right, y + 0.3 * step)])],
                dash=(0.01, 1.2),
            )
        )
        if level:
            marks += stars(level, frame.x + 0.64 * frame.width, y - 0.35 * small, 0.45 * small)
            marks.append(
                Text(frame.x + 0.67 * frame.width, y, str(MAZE_LEVELS[level].label), small)
            )
    y += 4.5 * size
    marks.append(Text(frame.x, y, tr("How to play"), 1.5 * size, bold=True))
    y += 0.7 * size
    for line in how:
        y += (1.4 if line else 0.5) * size
        marks += [Text(frame.x, y, line, size)] * bool(line)
    return marks


def _summary(book: Book) -> str:
    mazes, ladders = len(book.mazes), len(book.ladders)
    if not ladders:
        return plural("{count:,} maze to solve", "{count:,} mazes to solve", mazes)
    words = plural("{count:,} word ladder", "{count:,} word ladders", ladders)
    if not mazes:
        return words
    return plural(
        "{count:,} maze and {ladders}", "{count:,} mazes and {ladders}", mazes, ladders=words
    )


def _rules(book: Book) -> Iterator[str]:
    kinds = {section.kind for section in book.sections}
    if book.mazes:
        yield tr(
            "Draw a line from one end of a maze to the other. Never cross a wall. Each maze has "
            "just one way through, so use a pencil!"
        )
    if "bridges" in kinds:
        yield tr("At a bridge, go straight over it or straight under it. You cannot turn there.")
    if "hidden" in kinds:
        yield tr("To find a hidden picture, shade in every square on your way through.")
    if book.ladders:
        yield tr("In a ladder, each word is made from the one above it, as in cat, cot, dot, dog.")
