"""A book's sections, written as in "6 easy hex, 4 hard bridges"."""

import re
from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.errors import InputError, quoted
from mazeladder.limits import MOST_SECTIONS
from mazeladder.links.fields import Fields
from mazeladder.maze.levels import MAZE_LEVELS
from mazeladder.maze.shapes import SHAPES
from mazeladder.messages import Lazy, listed, tr
from mazeladder.worksheets.settings import KIND_LABELS, check_puzzle_count

USUAL_SECTIONS = (
    "4 easy square,4 easy hex,6 medium outlines,4 medium circle,4 medium bridges,4 medium hidden,"
    "4 hard triangle,3 hard room,3 hard bridges,2 expert square"
)
# Whole books, by name. Each has fifty pages.
READY_BOOKS = {
    "mazes": (Lazy("Only mazes"), USUAL_SECTIONS),
    "mixed": (
        Lazy("Mazes and ladders"),
        "4 easy square,4 easy clue-ladders,3 easy hex,8 easy ladders,3 medium outlines,"
        "6 medium clue-ladders,2 medium bridges,8 medium ladders,2 medium hidden,2 hard room,"
        "4 hard clue-ladders,2 hard bridges,4 hard ladders,2 expert clue-ladders,2 expert square",
    ),
}


class SectionKind(NamedTuple):
    label: Lazy
    fields: Fields
    varied: str = ""  # a field that each maze has its own value for
    values: str = ""
    sheets: str = "mazes"  # the kind of sheets that have such puzzles
    per_page: int = 1


# Links name these, so they can never change.
SECTION_KINDS = {
    **{name: SectionKind(shape.label, {"shape": name}) for name, shape in SHAPES.items()},
    "circle": SectionKind(Lazy("Circles"), {"shape": "circle"}),
    "outlines": SectionKind(
        Lazy("Outlines"),
        {},
        "mask",
        "cat rocket heart butterfly duck star mushroom fish castle rabbit tree whale robot apple "
        "bear boat flower ghost car crown",
    ),
    "bridges": SectionKind(Lazy("Bridges"), {"weave": "50"}),
    "hidden": SectionKind(
        Lazy("Hidden pictures"),
        {},
        "reveal",
        "heart cat star duck fir rabbit house butterfly moon rocket crown mushroom ghost fish",
    ),
    "room": SectionKind(Lazy("To the middle"), {"shape": "circle", "mask": "room"}),
    "ladders": SectionKind(KIND_LABELS["ladders"], {}, sheets="ladders", per_page=4),
    "clue-ladders": SectionKind(KIND_LABELS["clue-ladders"], {}, sheets="clue-ladders"),
}
_OTHER_NAMES = {
    "squares": "square",
    "hexagons": "hex",
    "triangles": "triangle",
    "circles": "circle",
}


class Section(NamedTuple):
    size: int  # in puzzles
    level: str
    kind: str

    @property
    def has_mazes(self) -> bool:
        return SECTION_KINDS[self.kind].sheets == "mazes"

    @property
    def about(self) -> str:
        return f"{SECTION_KINDS[self.kind].label} · {MAZE_LEVELS[self.level].label}"

    def fields_of(self, seed: str, place: int) -> Fields:
        """For the maze at this place among the book's mazes."""
        _, fields, varied, text, *_ = SECTION_KINDS[self.kind]
        if not (values := text.split()):
            return {**fields, "seed": seed}
        turn = Chance(seed).below(len(values)) + place
        return {**fields, "seed": seed, varied: values[turn % len(values)]}


def read_sections(text: str) -> list[Section]:
    _, text = READY_BOOKS.get(text.strip().lower(), (None, text))
    parts = [part.strip() for part in re.split("[,;\n]", text.strip() or USUAL_SECTIONS)]
    sections = [_read_section(part) for part in parts if part]
    if not 0 < len(sections) <= MOST_SECTIONS:
        raise InputError(
            tr("A book has from 1 to {limit} sections.", limit=MOST_SECTIONS), "sections"
        )
    check_puzzle_count(sum(section.size for section in sections), "sections")
    return sections


def section_of_each_puzzle(sections: list[Section]) -> list[Section]:
    return [section for section in sections for _ in range(section.size)]


def write_sections(sections: list[Section]) -> str:
    return ",".join(" ".join(map(str, section)) for section in sections)


def _read_section(text: str) -> Section:
    match = re.fullmatch(r"0*([1-9][0-9]{0,8}) +(\S+) +(\S+)", text.lower())
    kind = match and _OTHER_NAMES.get(match[3], match[3])
    if not match or not kind or match[2] not in MAZE_LEVELS or kind not in SECTION_KINDS:
        raise InputError(
            tr(
                "{text} is not a section. Give how many puzzles, a level ({levels}) and a kind "
                "({kinds}).",
                text=quoted(text),
                levels=listed(MAZE_LEVELS),
                kinds=listed(SECTION_KINDS),
            ),
            "sections",
        )
    return Section(int(match[1]), match[2], kind)
