"""A book's pages, each with its number and a wider margin at the binding."""

from collections.abc import Sequence

from mazeladder.jobs import Job, Progress
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.messages import language_in_use, listed, tr
from mazeladder.paper.marks import Lines, Mark, Page, Rect, Text, fitted
from mazeladder.paper.strokes import line_through
from mazeladder.paper.wrapping import wrapped
from mazeladder.worksheets.book.choosing import Book
from mazeladder.worksheets.book.front import (
    FRONT_PAGES,
    contents_page,
    stars,
    title_page,
    type_size,
)
from mazeladder.worksheets.book.sections import SECTION_KINDS, Section, section_of_each_maze
from mazeladder.worksheets.layout.item import Artwork
from mazeladder.worksheets.layout.label import SMALL_PRINT
from mazeladder.worksheets.layout.maze_item import NARROWEST_CORRIDOR, MazeItem
from mazeladder.worksheets.layout.page import MARGIN, slots
from mazeladder.worksheets.settings import PAPERS, PrintSettings

_FOOT = 8  # in millimetres
_USUAL_KEYS_A_PAGE = 4


def lay_out_book(book: Book, settings: PrintSettings) -> Job[tuple[list[Page], list[Section]]]:
    """The pages, and the section of each maze whose corridors are too narrow."""
    width, height = PAPERS[settings.paper]
    title = settings.title or tr("The Maze Book")
    pages: list[Page] = []
    too_fine: list[Section] = []

    def frame() -> Rect:
        """Of the next page. Odd pages are bound on their left."""
        left = MARGIN + book.binding * (len(pages) % 2 == 0)
        return Rect(left, MARGIN, width - 2 * MARGIN - book.binding, height - 2 * MARGIN)

    def body() -> Rect:
        return frame()._replace(height=frame().height - _FOOT)

    def add(description: str, marks: Sequence[Mark], small_print: str) -> None:
        foot = _foot(frame(), len(pages) + 1, small_print)
        pages.append(Page(width, height, description, [*marks, *foot], language_in_use()))

    cover = yield from title_page(book, title, frame(), settings.name_lines)
    pages.append(Page(width, height, tr("Title page"), cover, language_in_use()))
    add(tr("Contents"), contents_page(book, body(), settings.keys), title)
    of_each = section_of_each_maze(book.sections)
    for number, (maze, section) in enumerate(zip(book.mazes, of_each, strict=True), 1):
        yield Progress(tr("Drawing the sheets"), number / len(of_each))
        drawn = yield from _maze_page(maze, number, section, body(), settings.instruction)
        add(maze.describe_page(number, number, key=False), drawn.marks, _codes(maze) or title)
        if drawn.warnings:
            too_fine.append(section)
    each = settings.keys_per_page or _USUAL_KEYS_A_PAGE
    for first in range(0, len(book.mazes) * settings.keys, each):
        yield Progress(tr("Drawing the sheets"), first / len(of_each))
        some = book.mazes[first : first + each]
        marks = yield from _key_page(some, first + 1, each, body())
        add(MazeItem.describe_page(first + 1, first + len(some), key=True), marks, title)
    return pages, too_fine


def too_fine_warning(sections: Sequence[Section]) -> str:
    return tr(
        "The corridors are under {limit} mm wide, which is too narrow for a pencil, in: "
        "{sections}. Choose larger paper, or an easier level.",
        limit=NARROWEST_CORRIDOR,
        sections=listed(dict.fromkeys(map(_about, sections))),
    )


def _about(section: Section) -> str:
    return f"{SECTION_KINDS[section.kind].label} · {MAZE_LEVELS[section.level].label}"


def _codes(maze: MazeItem) -> str:
    return " · ".join([tr("Code {code}", code=maze.code), maze.caption]) if maze.code else ""


def _foot(frame: Rect, number: int, small_print: str) -> list[Mark]:
    """The number is at the outer corner."""
    middle, size = frame.x + frame.width / 2, type_size(frame)
    x, is_odd = frame.right if number % 2 else frame.x, number % 2
    return [
        Text(x, frame.bottom, str(number), size, True, "end" if is_odd else "start"),
        fitted(
            Text(middle, frame.bottom, small_print, SMALL_PRINT, align="middle"), 0.8 * frame.width
        ),
    ]


def _heading(words: str, body: Rect) -> tuple[list[Mark], float]:
    """Its marks, and how far down they reach."""
    size = type_size(body)
    y = body.y + 2.3 * size
    rule = Lines([line_through([(body.x, y), (body.right, y)])], 0.6)
    return [Text(body.x, y - 0.8 * size, words, 1.9 * size, bold=True), rule], y


def _maze_page(
    maze: MazeItem, number: int, section: Section, body: Rect, instruction: str
) -> Job[Artwork]:
    size, (marks, y) = type_size(body), _heading(maze.name(number), body)
    marks += stars(section.level, body.right, y - 1.15 * size, 0.55 * size)
    words = Text(body.right - 7 * size, y - 0.8 * size, _about(section), 0.85 * size, align="end")
    marks.append(fitted(words, body.width - 17 * size))
    y += 0.3 * size
    for line in wrapped(instruction or maze.instruction, size, body.width):
        y += 1.4 * size
        marks.append(Text(body.x, y, line, size))
    drawn = yield from maze.draw(
        Rect(body.x, y + size, body.width, body.bottom - y - size), key=False
    )
    return drawn._replace(marks=[*marks, *drawn.marks])


def _key_page(mazes: Sequence[MazeItem], first: int, each: int, body: Rect) -> Job[list[Mark]]:
    size, (marks, y) = type_size(body), _heading(tr("Answers"), body)
    below = Rect(body.x, y + size, body.width, body.bottom - y - size)
    for number, (maze, slot) in enumerate(zip(mazes, slots(below, each), strict=False), first):
        words = tr("{puzzle}, page {page}", puzzle=maze.name(number), page=number + FRONT_PAGES)
        label = " · ".join(filter(None, (words, maze.code)))
        marks.append(
            fitted(
                Text(slot.x + slot.width / 2, slot.y + size, label, 0.9 * size, True, "middle"),
                slot.width,
            )
        )
        area = slot._replace(y=slot.y + 1.6 * size, height=slot.height - 1.6 * size)
        marks += (yield from maze.draw(area, key=True)).marks
    return marks
