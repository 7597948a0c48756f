"""A cell is a number. Its position is its row and column, or in a circle its ring and place."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import index
from typing import Any

from mazeladder.errors import InputError
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.circle import ring_sizes
from mazeladder.messages import tr


class Numbering:
    """That of a whole grid. A mask leaves gaps in it."""

    def __init__(self, shape: str, columns: int, rows: int) -> None:
        # Where each row begins, and then the end.
        self._starts: Sequence[int] = (
            [0, *accumulate(ring_sizes(rows))]
            if SHAPES[shape].has_rings
            else range(0, columns * rows + 1, columns)
        )

    def position(self, cell: int) -> tuple[int, int]:
        row = bisect_right(self._starts, cell) - 1
        return row, cell - self._starts[row]

    def number(self, given: Any) -> int:
        """From a number or a position."""
        starts = self._starts
        try:
            if hasattr(given, "__len__"):
                row, column = map(index, given)
                if 0 <= row < len(starts) - 1 and 0 <= column < starts[row + 1] - starts[row]:
                    return starts[row] + column
            elif 0 <= index(given) < starts[-1]:
                return index(given)
        except (TypeError, ValueError):
            pass
        raise _no_such_cell(given)


numbering = lru_cache(Numbering)


def cell_in(grid: Grid, given: object) -> int:
    cell = numbering(grid.shape, grid.columns, grid.rows).number(given)
    place = bisect_left(grid.cells, cell)
    if place == len(grid.cells) or grid.cells[place] != cell:
        raise _no_such_cell(given)
    return cell


def wall_at(grid: Grid, passage: Any) -> int:
    """The wall that a user's passage goes through."""
    try:
        one, other = passage
    except (TypeError, ValueError):
        raise InputError(
            tr("A passage is a pair of cells, not {text}.", text=repr(passage)[:80])
        ) from None
    a, b = cell_in(grid, one), cell_in(grid, other)
    try:
        return grid.wall_between(a, b)
    except ValueError:
        raise InputError(
            tr(
                "No passage can join {one} and {other}: they are not adjacent.",
                one=one,
                other=other,
            )
        ) from None


def _no_such_cell(given: object) -> InputError:
    return InputError(tr("This maze has no cell {cell}.", cell=repr(given)[:80]))
