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
from mazeladder.worksheets.settings import check_puzzle_count

USUAL_SECTIONS = (
    "4 easy square,4 easy hex,6 medium outlines,4 medium circle,4 medium bridges,4 medium hidden,"
    "4 hard triangle,3 hard room,3 hard bridges,2 expert square"
)


class SectionKind(NamedTuple):
    label: Lazy
    fields: Fields
    varied: str = ""  # a field that each maze has its own value for
    values: str = ""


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
}
_OTHER_NAMES = {
    "squares": "square",
    "hexagons": "hex",
    "triangles": "triangle",
    "circles": "circle",
}


class Section(NamedTuple):
    size: int  # in mazes
    level: str
    kind: str

    def fields_of(self, seed: str, place: int) -> Fields:
        """For the maze at this place in the book."""
        _, fields, varied, text = SECTION_KINDS[self.kind]
        if not (values := text.split()):
            return {**fields, "seed": seed}
        turn = Chance(seed).below(len(values)) + place
        return {**fields, "seed": seed, varied: values[turn % len(values)]}


def read_sections(text: str) -> list[Section]:
    parts = [part.strip() for part in re.split("[,;\n]", text.strip() or USUAL_SECTIONS)]
    sections = [_read_section(part) for part in parts if part]
    if not 0 < len(sections) <= MOST_SECTIONS:
        raise InputError(
            tr("A book has from 1 to {limit} sections.", limit=MOST_SECTIONS), "sections"
        )
    check_puzzle_count(sum(section.size for section in sections), "sections")
    return sections


def section_of_each_maze(sections: list[Section]) -> list[Section]:
    return [section for section in sections for _ in range(section.size)]


def write_sections(sections: list[Section]) -> str:
    return ",".join(" ".join(map(str, section)) for section in sections)


def _read_section(text: str) -> Section:
    match = re.fullmatch(r"0*([1-9][0-9]{0,8}) +(\S+) +(\S+)", text.lower())
    kind = match and _OTHER_NAMES.get(match[3], match[3])
    if not match or not kind or match[2] not in MAZE_LEVELS or kind not in SECTION_KINDS:
        raise InputError(
            tr(
                "{text} is not a section. Give how many mazes, a level ({levels}) and a kind "
                "({kinds}).",
                text=quoted(text),
                levels=listed(MAZE_LEVELS),
                kinds=listed(SECTION_KINDS),
            ),
            "sections",
        )
    return Section(int(match[1]), match[2], kind)
