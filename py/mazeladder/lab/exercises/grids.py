"""What the exercises on a grid share: its sizes, and lists of walls."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mazeladder.errors import InputError, quoted
from mazeladder.lab.check import Input
from mazeladder.lab.finding import Finding
from mazeladder.lab.values import brief
from mazeladder.links.fields import Fields, read_number
from mazeladder.maze.shapes.square import SquareGrid
from mazeladder.messages import Lazy, tr

Pair = tuple[int, int]
_LONGEST_SIDE, _MOST_CELLS = 300, 3600
SIZE_INPUTS = (Input("rows", Lazy("Rows")), Input("cols", Lazy("Columns")))


class Size(NamedTuple):
    rows: int
    cols: int

    @property
    def cells(self) -> int:
        return self.rows * self.cols

    def grid(self) -> SquareGrid:
        return SquareGrid(self.cols, self.rows)

    def walls(self) -> list[Pair]:
        grid = self.grid()
        return list(zip(grid.first, grid.second, strict=True))

    def fields(self) -> dict[str, str]:
        return {"rows": str(self.rows), "cols": str(self.cols)}


# Thin grids come last: they are special cases, and make poor pictures.
SIZES = [
    *(Size(*size) for size in ((2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (2, 6), (5, 4))),
    *(Size(*size) for size in ((4, 6), (1, 2), (2, 1), (1, 5), (5, 1))),
]
# Above 256, two equal numbers need not be the same object, and so `is` goes wrong.
LONG_SIZES = [Size(260, 2), Size(2, 260)]


def read_size(fields: Fields) -> Size:
    rows = read_number(fields, "rows", range(1, _LONGEST_SIDE + 1), 3)
    most_cols = min(_LONGEST_SIDE, _MOST_CELLS // rows)
    return Size(rows, read_number(fields, "cols", range(1, most_cols + 1), 4))


def read_walls(text: str, size: Size) -> tuple[Pair, ...]:
    """Such as "0-1, 1-4", or the same as Python would print it."""
    if stray := re.search(r"[^-–0-9\s,;()\[\]]+|[0-9]{10}", text):
        message = tr(
            "{text} is not a cell. Write walls like this: 0-1, 1-2.", text=quoted(stray[0])
        )
        raise InputError(message, "walls")
    cells = list(map(int, re.findall(r"[0-9]+", text)))
    if len(cells) % 2:
        raise InputError(tr("Each wall needs two cells, like this: 0-1, 1-2."), "walls")
    walls = [(min(pair), max(pair)) for pair in zip(cells[::2], cells[1::2], strict=True)]
    real = set(size.walls())
    if wrong := [wall for wall in walls if wall not in real]:
        message = tr(
            "{wall} is not a wall in a grid of {rows} by {columns}.",
            wall=write_walls(wrong[:1]),
            rows=size.rows,
            columns=size.cols,
        )
        raise InputError(message, "walls")
    return tuple(dict.fromkeys(walls))


def write_walls(walls: Iterable[Pair]) -> str:
    return ", ".join(f"{a}-{b}" for a, b in walls)


def as_pair(item: object) -> Pair | None:
    """Two whole numbers, the lower first."""
    if isinstance(item, tuple | list | set | frozenset) and len(item) == 2:
        a, b = item
        if isinstance(a, int) and isinstance(b, int):
            return min(a, b), max(a, b)
    return None


def pairs_in(answer: object) -> list[Pair]:
    return list(filter(None, map(as_pair, answer))) if isinstance(answer, list) else []


def not_pairs(answer: object) -> Finding | None:
    if not isinstance(answer, list):
        symptom = tr("It gave back {given}, not a list of walls.", given=brief(answer))
        return Finding("wrong-type", symptom)
    for item in answer:
        if as_pair(item) is None:
            symptom = tr(
                "It gave {given} as a wall. A wall is a pair of cell numbers, such as (0, 1).",
                given=brief(item),
            )
            return Finding("wrong-type", symptom)
    return None
