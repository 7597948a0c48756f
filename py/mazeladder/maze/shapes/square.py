"""Square cells, numbered row by row from 0."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import TypeVar

from mazeladder.jobs import Job
from mazeladder.maze.grid import Geometry, Grid

Number = TypeVar("Number", int, float)


class SquareGrid(Grid):
    """The walls between columns are numbered first, row by row, then those between rows.

    Everything is made by slicing whole arrays, which is many times faster than a loop.
    """

    shape = "square"

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.places = columns * rows
        self.cells = range(self.places)
        self.ends = 0, self.places - 1
        cells = _ints(self.cells)
        self.first = _without_column(cells, columns - 1, columns) + cells[:-columns]
        self.second = _without_column(cells, 0, columns) + cells[columns:]

    def sides(self, cell: int) -> list[tuple[int, int]]:
        columns = self.columns
        row, column = divmod(cell, columns)
        right_wall = cell - row
        lower_wall = self.places - self.rows + cell
        sides = []
        if row > 0:
            sides.append((lower_wall - columns, cell - columns))
        if column < columns - 1:
            sides.append((right_wall, cell + 1))
        if row < self.rows - 1:
            sides.append((lower_wall, cell + columns))
        if column > 0:
            sides.append((right_wall - 1, cell - 1))
        return sides

    def _measure(self) -> Geometry:
        cells, columns, rows, across = self.cells, self.columns, self.rows, self.columns + 1
        numbers = _ints(range(across * (rows + 1)))
        top_left = _without_column(numbers[:-across], columns, across)
        top_right = _without_column(numbers[:-across], 0, across)
        bottom_left = _without_column(numbers[across:], columns, across)
        bottom_right = _without_column(numbers[across:], 0, across)
        # The top row, the right column, the bottom row and the left column.
        top, right = slice(columns), slice(columns - 1, None, columns)
        bottom, left = slice(-columns, None), slice(0, None, columns)
        wall_ends = _interleave(
            _without_column(top_right, columns - 1, columns) + bottom_left[:-columns],
            _without_column(bottom_right, columns - 1, columns) + bottom_right[:-columns],
        )
        rim_ends = _interleave(
            top_left[top] + top_right[right] + bottom_right[bottom] + bottom_left[left],
            top_right[top] + bottom_right[right] + bottom_left[bottom] + top_left[left],
        )
        outlines = _interleave(top_left, top_right, bottom_right, bottom_left)
        del numbers, top_left, top_right, bottom_left, bottom_right  # The rest reuse their memory.
        return Geometry(
            width=columns,
            height=rows,
            corners=_lattice(across, rows + 1, 0),
            centres=_lattice(columns, rows, 0.5),
            wall_ends=wall_ends,
            rim_ends=rim_ends,
            rim_cells=_ints([*cells[top], *cells[right], *cells[bottom], *cells[left]]),
            outlines=outlines,
            outline_starts=_ints(range(0, 4 * self.places + 1, 4)),
            arcs=array("i"),
        )


def square_grid(columns: int, rows: int) -> Job[Grid]:
    yield from ()  # Quick enough to be one slice.
    return SquareGrid(columns, rows)


def _ints(numbers: Sequence[int]) -> array[int]:
    """Python fills an unsigned array in half the time, and its bytes are the same."""
    return array("i", array("I", numbers).tobytes())


def _without_column(table: array[int], column: int, width: int) -> array[int]:
    rest = table[:]
    del rest[column::width]
    return rest


def _interleave(*parts: array[Number]) -> array[Number]:
    woven = parts[0] * len(parts)
    for offset, part in enumerate(parts):
        woven[offset :: len(parts)] = part
    return woven


def _lattice(across: int, down: int, shift: float) -> array[float]:
    xs = array("f", [x + shift for x in range(across)]) * down
    ys = array("f")
    for y in range(down):
        ys += array("f", [y + shift]) * across
    return _interleave(xs, ys)
