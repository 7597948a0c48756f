"""What the exercises on a grid share: its sizes, and answers that are lists of walls."""

import reprlib
from abc import abstractmethod
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.lab.check import wrong_type
from mazeladder.lab.finding import Finding
from mazeladder.lab.scene import Scene
from mazeladder.maze.maze import Maze
from mazeladder.maze.shapes.square import SquareGrid
from mazeladder.messages import tr
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Wall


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


def as_pair(item: object) -> tuple[int, int] | None:
    """Two whole numbers, the lower first."""
    if isinstance(item, tuple | list | set | frozenset) and len(item) == 2:
        a, b = item
        if isinstance(a, int) and isinstance(b, int):
            return min(a, b), max(a, b)
    return None


def not_pairs(answer: object) -> Finding | None:
    if not isinstance(answer, list):
        return wrong_type(
            answer, tr("It gave back {given}, not a list of walls.", given=reprlib.repr(answer))
        )
    for item in answer:
        if as_pair(item) is None:
            return Finding(
                "wrong-type",
                (
                    tr(
                        "It gave {given} as a wall. A wall is a pair of cell numbers, such as (0, "
                        "1).",
                        given=reprlib.repr(item),
                    )
                ),
            )
    return None


class WallListScene(Scene):
    """Shows each wall as it is yielded, or as it joins the list that will be returned."""

    maze: Maze

    def __init__(self, recording: Recording, size: Size, at_first: Wall) -> None:
        self.recording, self.maze = recording, Maze(size.grid())
        self.numbers = {pair: wall for wall, pair in enumerate(size.walls())}
        self.walls = recording.track("wall", [at_first] * len(self.numbers))
        self.marks, self.links = recording.track("wallMark"), recording.track("path")
        self.focus = recording.track("focus")
        self.shown = 0

    def glimpse(self, frame: FrameType, seen: list[Any]) -> tuple[int, dict[int, int]]:
        lists = [value for value in frame.f_locals.values() if type(value) is list]
        return len(seen), {id(value): len(value) for value in lists}

    def show(self, glimpse: tuple[int, dict[int, int]], answer: Any) -> None:
        yielded, lengths = glimpse
        self._reveal(answer, lengths.get(id(answer), yielded))

    def _reveal(self, answer: Any, count: int) -> None:
        items = answer[self.shown : count] if isinstance(answer, list) else []
        self.shown += len(items)
        for pair in filter(None, map(as_pair, items)):
            cells = [cell for cell in pair if cell in self.maze.grid.cells]
            if pair in self.numbers:
                self._given(self.numbers[pair])
            elif len(cells) == 2:
                self.links[cells[0]] = cells[1] + 1  # No wall: a line shows how far apart they are.
            elif cells:
                self.focus[cells[0]] = 1

    @abstractmethod
    def _given(self, wall: int) -> None: ...
