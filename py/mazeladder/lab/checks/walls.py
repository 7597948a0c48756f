"""Checks `list_walls`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mazeladder.lab.checks.check import Check, as_pair, collect, listed, not_pairs
from mazeladder.lab.finding import Finding
from mazeladder.maze.shapes.square import SquareGrid


class Size(NamedTuple):
    rows: int
    cols: int

    def grid(self) -> SquareGrid:
        return SquareGrid(self.cols, self.rows)

    def walls(self) -> list[tuple[int, int]]:
        grid = self.grid()
        return list(zip(grid.first, grid.second, strict=True))


# Thin grids come last: they are special cases, and make poor pictures.
SIZES = [
    Size(*size)
    for size in (
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (3, 4),
        (4, 3),
        (2, 6),
        (5, 4),
        (4, 6),
        (1, 2),
        (2, 1),
        (1, 5),
        (5, 1),
    )
]


class WallsCheck(Check[Size]):
    defines = "list_walls"
    kinds = (
        "wrong-type",
        "wraps-around",
        "border-wall",
        "not-neighbors",
        "repeated-wall",
        "missing-wall",
    )
    slow_advice = "Each cell needs only the wall to its right and the wall below it."

    def cases(self) -> Iterator[Size]:
        yield from SIZES
        yield Size(1, 1)

    def example(self) -> Size:
        return Size(3, 4)

    def large_case(self) -> Size:
        return Size(40, 50)

    def describe(self, case: Size) -> str:
        return f"list_walls({case.rows}, {case.cols})"

    def call(self, defined: Any, case: Size, seen: list[Any]) -> object:
        return collect(defined(*case), seen)

    def judge(self, case: Size, answer: Any) -> Finding | None:
        if wrong := not_pairs(answer):
            return wrong
        missing, real = dict.fromkeys(case.walls()), set(case.walls())
        for pair in filter(None, map(as_pair, answer)):
            if pair not in real:
                return _not_a_wall(case, *pair)
            if pair not in missing:
                causes = ("both of a wall's cells add it. Let each cell add only right and below.",)
                return Finding("repeated-wall", f"The wall {pair} is listed twice.", causes)
            del missing[pair]
        if not missing:
            return None
        last_row = (case.rows - 1) * case.cols
        at_the_edge = all(a >= last_row or a % case.cols == case.cols - 1 for a, _ in missing)
        cause = (
            (
                "the loops stop one short. The last row still has walls between its cells, and "
                "so does the last column."
            )
            if at_the_edge
            else "one direction is left out, or rows and cols are swapped."
        )
        return Finding("missing-wall", f"Some walls are missing: {listed(missing)}.", (cause,))


def _not_a_wall(case: Size, a: int, b: int) -> Finding:
    cells = case.rows * case.cols
    if a < 0 or b >= cells:
        return Finding(
            "border-wall",
            (
                f"It lists {(a, b)}, but there is no cell {a if a < 0 else b}: they run from 0 to "
                f"{cells - 1}."
            ),
            (
                "walls on the border are listed. The last row has no wall below it.",
                "cells are numbered from 1, or rows and cols are swapped.",
            ),
        )
    if b == a + 1:
        return Finding(
            "wraps-around",
            f"It lists {(a, b)}, but cell {a} ends one row and cell {b} starts the next.",
            (
                "the wall to the right is added even in the last column.",
                "rows and cols are swapped.",
            ),
        )
    causes = (
        "a cell's number is row * cols + col, and the cell below is cols further on, not rows.",
    )
    return Finding("not-neighbors", f"It lists {(a, b)}, but those cells do not touch.", causes)
