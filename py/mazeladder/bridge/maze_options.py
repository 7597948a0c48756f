"""Which ways of making a maze a form offers, and what one change means for its other fields."""

from typing import TypedDict

from mazeladder.bridge.reshaping import keep_proportions
from mazeladder.links.fields import Fields, read_choice
from mazeladder.maze.generators import ALGORITHMS, Algorithm
from mazeladder.maze.settings import DEFAULT_ALGORITHM, DEFAULT_SHAPE, ENDS
from mazeladder.maze.shapes import SHAPES


class Offered(TypedDict):
    algorithms: list[str]
    ends: list[str]


def offered(fields: Fields) -> Offered:
    """The choices that suit the rest of a maze's fields."""
    ends = fields.get("ends", "")
    return {
        "algorithms": [
            name
            for name, each in ALGORITHMS.items()
            if _suits(each, fields) and each.suits_ends(ends)
        ],
        "ends": list(filter(_algorithm(fields).suits_ends, ENDS)),
    }


def after_changes(before: Fields, changes: Fields) -> dict[str, str]:
    """A new shape or mask brings a size to suit, and leaves an algorithm that does not."""
    fields = {**before, **keep_proportions(before, changes)}
    if changes.keys() & {"shape", "mask"} and not _suits(_algorithm(fields), fields):
        del fields["algo"]
    return fields


def _algorithm(fields: Fields) -> Algorithm:
    return ALGORITHMS[read_choice(fields, "algo", ALGORITHMS, DEFAULT_ALGORITHM)]


def _suits(algorithm: Algorithm, fields: Fields) -> bool:
    shape = read_choice(fields, "shape", SHAPES, DEFAULT_SHAPE)
    return algorithm.suits_grid(shape, bool(fields.get("mask")))
