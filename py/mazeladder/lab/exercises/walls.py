"""The exercise “List the walls”: its programs, its check and its picture."""

from collections.abc import Iterator
from typing import Any

from mazeladder.lab.check import Check, collect, some_of
from mazeladder.lab.exercise import Bug, Exercise
from mazeladder.lab.exercises.wall_lists import SIZES, Size, WallListScene, as_pair, not_pairs
from mazeladder.lab.finding import Finding
from mazeladder.messages import Lazy, tr
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Wall, WallMark

_STARTER = """\
def list_walls(rows, cols):
    walls = []
    for row in range(rows):
        for col in range(cols):
            cell = row * cols + col
            # Add this cell's walls here.
    return walls
"""
_WORKING = """\
def list_walls(rows, cols):
    walls = []
    for row in range(rows):
        for col in range(cols):
            cell = row * cols + col
            if col + 1 < cols:
                walls.append((cell, cell + 1))
            if row + 1 < rows:
                walls.append((cell, cell + cols))
    return walls
"""
_BUGS = (
    Bug("if col + 1 < cols:", "if cell + 1 < rows * cols:"),
    Bug("if row + 1 < rows:", "if row < rows:"),
    Bug(
        "range(rows):\n        for col in range(cols):",
        "range(rows - 1):\n        for col in range(cols - 1):",
    ),
)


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
    slow_advice = Lazy("Each cell needs only the wall to its right and the wall below it.")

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
                causes = (
                    tr("both of a wall's cells add it. Let each cell add only right and below."),
                )
                return Finding(
                    "repeated-wall", tr("The wall {pair} is listed twice.", pair=pair), causes
                )
            del missing[pair]
        if not missing:
            return None
        last_row = (case.rows - 1) * case.cols
        at_the_edge = all(a >= last_row or a % case.cols == case.cols - 1 for a, _ in missing)
        cause = (
            (
                tr(
                    "the loops stop one short. The last row still has walls between its cells, "
                    "and so does the last column."
                )
            )
            if at_the_edge
            else tr("one direction is left out, or rows and cols are swapped.")
        )
        return Finding(
            "missing-wall",
            tr("Some walls are missing: {missing}.", missing=some_of(missing)),
            (cause,),
        )


def _not_a_wall(case: Size, a: int, b: int) -> Finding:
    cells, pair = case.rows * case.cols, (a, b)
    if a < 0 or b >= cells:
        cell, last = a if a < 0 else b, cells - 1
        return Finding(
            "border-wall",
            (
                tr(
                    "It lists {pair}, but there is no cell {cell}: they run from 0 to {last}.",
                    pair=pair,
                    cell=cell,
                    last=last,
                )
            ),
            (
                tr("walls on the border are listed. The last row has no wall below it."),
                tr("cells are numbered from 1, or rows and cols are swapped."),
            ),
        )
    if b == a + 1:
        return Finding(
            "wraps-around",
            tr(
                "It lists {pair}, but cell {a} ends one row and cell {b} starts the next.",
                pair=pair,
                a=a,
                b=b,
            ),
            (
                tr("the wall to the right is added even in the last column."),
                tr("rows and cols are swapped."),
            ),
        )
    causes = (
        tr("a cell's number is row * cols + col, and the cell below is cols further on, not rows."),
    )
    return Finding(
        "not-neighbors", tr("It lists {pair}, but those cells do not touch.", pair=pair), causes
    )


class WallsScene(WallListScene):
    def __init__(self, recording: Recording, case: Size) -> None:
        super().__init__(recording, case, Wall.GONE)

    def _given(self, wall: int) -> None:
        if self.walls[wall] == Wall.STANDING:
            self.marks[wall] = WallMark.KEPT
        self.walls[wall] = Wall.STANDING

    def finish(self, answer: Any, is_stopped: bool) -> None:
        self._reveal(answer, 10 * len(self.numbers) + 10)
        for wall in self.numbers.values():
            if self.walls[wall] == Wall.GONE and not is_stopped:
                self.marks[wall] = WallMark.REMOVED


EXERCISE = Exercise(
    label=Lazy("List the walls"),
    brief=Lazy(
        "Cells are numbered row by row, from 0. Give every inner wall once, as the pair of cells "
        "that it lies between. A grid of 2 by 2 has (0, 1), (2, 3), (0, 2) and (1, 3)."
    ),
    hints=(
        Lazy("Draw a grid of 2 rows and 3 columns, and number its cells. It has 7 inner walls."),
        Lazy(
            "If each cell adds only the wall to its right and the wall below, none is added twice."
        ),
        Lazy("The cell to the right is cell + 1. The cell below is cell + cols."),
        Lazy("The last column has no cell to its right, and the last row has none below."),
    ),
    legend=Lazy(
        "Dots: a wall left out. Heavy bar: a wall given twice. A line joins a pair that are not "
        "neighbours. A ringed cell was paired with one outside the grid."
    ),
    starter=_STARTER,
    working=_WORKING,
    bugs=_BUGS,
    check=WallsCheck(),
    scene=WallsScene,
)
