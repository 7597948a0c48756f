"""Small one-colour pictures, each named by the word that it shows."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mazeladder.on_demand import page_file

SIDE = 320  # of the square that a picture is drawn in


class Shape(NamedTuple):
    path: str  # as SVG writes it, with only the moves m, l and c
    is_even_odd: bool  # SVG's name for the rule by which any outline inside another is a hole

    def moves(self) -> Iterator[tuple[str, list[int]]]:
        """Each move with its points' x and y, now measured from the square's corner."""
        here = [0, 0]
        for kind, numbers in re.findall("([mlc])([^mlc]*)", self.path):
            points = [int(step) + here[at % 2] for at, step in enumerate(numbers.split())]
            yield kind, points
            here = points[-2:]


@cache
def pictures(collection: str = "pictures") -> dict[str, list[Shape]]:
    """The file has a line for each word. Semicolons part its shapes, and * marks even-odd."""
    lines = page_file(f"art/{collection}.txt").read_text(encoding="utf-8").splitlines()
    return {
        word: [Shape(path.lstrip("*"), path.startswith("*")) for path in paths.split(";")]
        for word, paths in (line.split(": ") for line in lines)
    }
