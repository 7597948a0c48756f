"""The puzzles of a book, section by section."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.limits import WIDEST_BINDING
from mazeladder.links.fields import Fields, read_number
from mazeladder.maze.looks import MIXED_THEMES, Look
from mazeladder.messages import tr
from mazeladder.worksheets.book.ladders import section_ladders
from mazeladder.worksheets.book.sections import (
    SECTION_KINDS,
    Section,
    read_sections,
    section_of_each_puzzle,
    write_sections,
)
from mazeladder.worksheets.choosing.maze_puzzles import (
    MazePuzzle,
    Recipe,
    check_printable,
    make_puzzle,
)
from mazeladder.worksheets.choosing.mazes import (
    Chooser,
    in_order_of_difficulty,
    named_mazes,
    recipe_for,
)
from mazeladder.worksheets.choosing.sets import puzzle_names
from mazeladder.worksheets.layout.ladder_item import LadderItem
from mazeladder.worksheets.layout.maze_item import MazeItem
from mazeladder.worksheets.settings import PrintSettings, read_line

FRONT_PAGES = 2
USUAL_BINDING = 6  # in millimetres
_TALLNESS = 1.21  # so that a maze fills its page
_COVER = {"shape": "circle", "size": "8", "mask": "room", "algo": "backtracker"}


class PuzzlePage(NamedTuple):
    number: int
    section: Section
    puzzles: range  # Mazes are numbered from 1, and so are ladders.


class Book(NamedTuple):
    fields: dict[str, str]  # They name each puzzle.
    sections: list[Section]
    mazes: list[MazeItem]
    ladders: list[LadderItem]
    cover: MazeItem
    author: str
    binding: int

    def parts(self) -> Iterator[list[PuzzlePage]]:
        """The pages of each section."""
        page, counted = FRONT_PAGES + 1, {True: 0, False: 0}
        for section in self.sections:
            each, before = SECTION_KINDS[section.kind].per_page, counted[section.has_mazes]
            numbers = range(before + 1, before + section.size + 1)
            groups = [numbers[at : at + each] for at in range(0, section.size, each)]
            yield [PuzzlePage(page + at, section, group) for at, group in enumerate(groups)]
            page += len(groups)
            counted[section.has_mazes] += section.size


def choose_book(settings: PrintSettings, fields: Fields) -> Job[Book]:
    sections, seed = read_sections(fields.get("sections", "")), settings.seed
    look, author = (
        Look.for_paper(fields),
        read_line(fields.get("author", ""), "author"),
    )
    binding = read_number(fields, "binding", range(WIDEST_BINDING + 1), USUAL_BINDING)
    every = section_of_each_puzzle(sections)
    if (names := puzzle_names(fields)) and len(names) != len(every):
        raise InputError(
            tr("This link is damaged: its puzzles do not fill its sections."), "puzzles"
        )
    maze_names = [name for name, section in zip(names, every, strict=False) if section.has_mazes]
    ladder_names = [
        name for name, section in zip(names, every, strict=False) if not section.has_mazes
    ]
    of_each = [section for section in every if section.has_mazes]
    kinds = [section.fields_of(seed, place) for place, section in enumerate(of_each)]
    choosing = named_mazes(kinds, maze_names) if names else _choose(sections, of_each, kinds)
    puzzles = (yield from choosing) if kinds else []
    ladders = yield from _ladders(sections, iter(ladder_names), settings)
    waiting = {True: (puzzle.name for puzzle in puzzles), False: (name for name, _ in ladders)}

    def item(puzzle: MazePuzzle, style: str, turn: int) -> MazeItem:
        themed = look.over(Look(style, theme=MIXED_THEMES)).with_one_theme(
            puzzle.settings, turn, seed
        )
        return MazeItem(puzzle.settings, puzzle.maze, themed, settings.codes)

    mazes = [
        item(puzzle, _usual_style(section), place)
        for place, (puzzle, section) in enumerate(zip(puzzles, of_each, strict=True))
    ]
    cover = yield from make_puzzle(Recipe().settings({**_COVER, "seed": seed}), 0, Recipe())
    shared = look.to_fields() | {
        "sections": write_sections(sections),
        "author": author,
        "binding": "" if binding == USUAL_BINDING else str(binding),
        "puzzles": ",".join(next(waiting[section.has_mazes]) for section in every),
    }
    items = [ladder for _, ladder in ladders]
    return Book(shared, sections, mazes, items, item(cover, "rounded", -1), author, binding)


def _ladders(
    sections: list[Section], names: Iterator[str], settings: PrintSettings
) -> Job[list[tuple[str, LadderItem]]]:
    found: list[tuple[str, LadderItem]] = []
    for section in sections:
        if not section.has_mazes:
            its_names, earlier = list(islice(names, section.size)), [item for _, item in found]
            found += yield from section_ladders(section, its_names, earlier, settings)
    return found


def _usual_style(section: Section) -> str:
    if section.level == "starter" or (section.level, section.kind) == ("easy", "square"):
        return "corridors"
    return "lines" if section.level == "expert" or section.kind == "hidden" else "rounded"


def _choose(
    sections: list[Section], of_each: list[Section], fields: list[Fields]
) -> Job[list[MazePuzzle]]:
    recipes = [
        recipe_for(each, section.level, _TALLNESS)
        for each, section in zip(fields, of_each, strict=True)
    ]
    kinds = [recipe.settings(each) for recipe, each in zip(recipes, fields, strict=True)]
    chooser, puzzles = Chooser(len(kinds)), list[MazePuzzle]()
    check_printable(kinds)
    for section in filter(lambda section: section.has_mazes, sections):
        first = len(puzzles)
        if SECTION_KINDS[section.kind].varied:  # Each is of its own kind, and has none to be like.
            for at in range(first, first + section.size):
                puzzles.append((yield from chooser.next_of(kinds[at], recipes[at])))
                chooser.codes.add(puzzles[-1].maze.code())
        else:
            found = yield from chooser.alike(kinds[first], recipes[first], 0.5, section.size)
            puzzles += in_order_of_difficulty(found)
    return puzzles
