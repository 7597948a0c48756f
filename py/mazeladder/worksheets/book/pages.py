"""A book's pages, each with its number and a wider margin at the binding."""

from collections.abc import Sequence
from dataclasses import replace

from mazeladder.jobs import Job, Progress
from mazeladder.messages import Lazy, language_in_use, listed, tr
from mazeladder.paper.marks import Lines, Mark, Page, Rect, Text, fitted, text_width
from mazeladder.paper.strokes import line_through
from mazeladder.paper.wrapping import wrapped
from mazeladder.worksheets.book.choosing import Book, PuzzlePage
from mazeladder.worksheets.book.front import (
    contents_page,
    stars,
    title_page,
    type_size,
)
from mazeladder.worksheets.book.sections import SECTION_KINDS, Section
from mazeladder.worksheets.layout.item import Artwork, Strip
from mazeladder.worksheets.layout.key_list import key_rows
from mazeladder.worksheets.layout.label import SMALL_PRINT
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.layout.maze_item import NARROWEST_CORRIDOR, MazeItem
from mazeladder.worksheets.layout.page import MARGIN, pagefuls, slots, stacked
from mazeladder.worksheets.settings import PAPERS, PrintSettings

_FOOT = 8  # in millimetres
_USUAL_KEYS_A_PAGE = 4
_LARGEST_BOX = 0.1  # of the page's width


def lay_out_book(book: Book, settings: PrintSettings) -> Job[tuple[list[Page], list[Section]]]:
    """The pages, and the section of each page that is too fine for a pencil."""
    width, height = PAPERS[settings.paper]
    title = settings.title or (tr("The Puzzle Book") if book.ladders else tr("The Maze Book"))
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
    puzzle_pages = [page for part in book.parts() for page in part]
    for done, page in enumerate(puzzle_pages):
        yield Progress(tr("Drawing the sheets"), done / len(puzzle_pages))
        first, last = page.puzzles[0], page.puzzles[-1]
        if page.section.has_mazes:
            maze = book.mazes[first - 1]
            drawn = yield from _maze_page(maze, page, body(), settings.instruction)
            add(maze.describe_page(first, last, key=False), drawn.marks, _codes(maze) or title)
        else:
            drawn = yield from _ladder_page(book.ladders[first - 1 : last], page, body())
            add(LadderItem.describe_page(first, last, key=False), drawn.marks, title)
        if drawn.warnings:
            too_fine.append(page.section)
    if not settings.keys:
        return pages, too_fine
    each = settings.keys_per_page or _USUAL_KEYS_A_PAGE
    maze_pages = [page for page in puzzle_pages if page.section.has_mazes]
    for at in range(0, len(book.mazes), each):
        yield Progress(tr("Drawing the sheets"), at / len(book.mazes))
        some = maze_pages[at : at + each]
        marks = yield from _key_page(book, some, each, body())
        add(MazeItem.describe_page(at + 1, at + len(some), key=True), marks, title)
    rows = _ladder_answers(book, puzzle_pages)
    for group in pagefuls([row.height for row in rows], _answers_heading(body())[1].height):
        marks = _list_page(rows[group.start : group.stop], body())
        add(LadderItem.describe_page(group.start + 1, group.stop, key=True), marks, title)
    return pages, too_fine


def too_fine_warnings(sections: Sequence[Section]) -> list[str]:
    mazes = listed(dict.fromkeys(each.about for each in sections if each.has_mazes))
    ladders = listed(dict.fromkeys(each.about for each in sections if not each.has_mazes))
    corridors = tr(
        "The corridors are under {limit} mm wide, which is too narrow for a pencil, in: "
        "{sections}. Choose larger paper, or an easier level.",
        limit=NARROWEST_CORRIDOR,
        sections=mazes,
    )
    boxes = tr(
        "The letter boxes or clues are too small in: {sections}. Choose larger paper, or an "
        "easier level.",
        sections=ladders,
    )
    return [corridors] * bool(mazes) + [boxes] * bool(ladders)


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


def _puzzle_heading(
    name: str, section: Section, instruction: str, body: Rect
) -> tuple[list[Mark], Rect]:
    """Its marks, and the room that it leaves."""
    size, (marks, y) = type_size(body), _heading(name, body)
    marks += stars(section.level, body.right, y - 1.15 * size, 0.55 * size)
    words = Text(body.right - 7 * size, y - 0.8 * size, section.about, 0.85 * size, align="end")
    marks.append(fitted(words, body.width - 9 * size - text_width(name, 1.9 * size, bold=True)))
    y += 0.3 * size
    for line in wrapped(instruction, size, body.width):
        y += 1.4 * size
        marks.append(Text(body.x, y, line, size))
    return marks, Rect(body.x, y + size, body.width, body.bottom - y - size)


def _maze_page(maze: MazeItem, page: PuzzlePage, body: Rect, instruction: str) -> Job[Artwork]:
    name = maze.name(page.puzzles[0])
    marks, room = _puzzle_heading(name, page.section, instruction or maze.instruction, body)
    drawn = yield from maze.draw(room, key=False)
    return drawn._replace(marks=[*marks, *drawn.marks])


def _ladder_page(ladders: Sequence[LadderItem], page: PuzzlePage, body: Rect) -> Job[Artwork]:
    each, size, warnings = SECTION_KINDS[page.section.kind].per_page, type_size(body), list[Lazy]()
    name = LadderItem.name(page.puzzles[0]) if each == 1 else tr("Ladders")
    marks, room = _puzzle_heading(name, page.section, ladders[0].instruction, body)
    areas = []
    for number, slot in zip(page.puzzles, slots(room, each), strict=False):
        label, area = _labelled(LadderItem.name(number), slot, size)
        marks += [label] * (each > 1)
        areas.append(area if each > 1 else slot)
    box = min(
        _LARGEST_BOX * body.width, *(ladder.largest_box(areas[0], key=False) for ladder in ladders)
    )
    for ladder, area in zip(ladders, areas, strict=True):
        drawn = yield from replace(ladder, box=box).draw(area, key=False)
        marks += drawn.marks
        warnings += drawn.warnings
    return Artwork(marks, warnings)


def _labelled(words: str, slot: Rect, size: float) -> tuple[Mark, Rect]:
    """A label at the top of a slot, and the room below it."""
    label = Text(slot.x + slot.width / 2, slot.y + size, words, 0.9 * size, True, "middle")
    area = slot._replace(y=slot.y + 1.6 * size, height=slot.height - 1.6 * size)
    return fitted(label, slot.width), area


def _answers_heading(body: Rect) -> tuple[list[Mark], Rect]:
    size, (marks, y) = type_size(body), _heading(tr("Answers"), body)
    return marks, Rect(body.x, y + size, body.width, body.bottom - y - size)


def _key_page(book: Book, pages: Sequence[PuzzlePage], each: int, body: Rect) -> Job[list[Mark]]:
    marks, room = _answers_heading(body)
    for page, slot in zip(pages, slots(room, each), strict=False):
        maze = book.mazes[page.puzzles[0] - 1]
        words = tr("{puzzle}, page {page}", puzzle=maze.name(page.puzzles[0]), page=page.number)
        label, area = _labelled(" · ".join(filter(None, (words, maze.code))), slot, type_size(body))
        marks += [label, *(yield from maze.draw(area, key=True)).marks]
    return marks


def _ladder_answers(book: Book, pages: Sequence[PuzzlePage]) -> list[Strip]:
    numbers = [page.number for page in pages if not page.section.has_mazes for _ in page.puzzles]
    return key_rows(book.ladders, [tr("page {page}", page=number) for number in numbers], None)


def _list_page(rows: Sequence[Strip], body: Rect) -> list[Mark]:
    marks, room = _answers_heading(body)
    for row, place in zip(rows, stacked(room, [row.height for row in rows]), strict=True):
        marks += row.draw(place)
    return marks
