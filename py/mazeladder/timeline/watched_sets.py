"""The real disjoint sets, fitted with instruments."""

import sys
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import Job, in_slices
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import walled_maze
from mazeladder.maze.settings import MazeSettings


class WatchedList(list[int]):
    """Reports each write, with the frame that made it, just before it happens."""

    def __init__(self, items: Iterable[int], report: Callable[[int, int, FrameType], None]) -> None:
        super().__init__(items)
        self._report = report

    def __setitem__(self, index: Any, value: Any) -> None:
        self._report(index, value, sys._getframe(1))
        super().__setitem__(index, value)


class WatchedSets(DisjointSets):
    """Reports the path that each `find` is about to follow, with the frame that asked."""

    def __init__(
        self,
        size: int,
        by_rank: bool,
        compress: bool,
        report: Callable[[list[int], FrameType], None],
    ) -> None:
        super().__init__(size, by_rank, compress)
        self._report = report

    def find(self, item: int) -> int:
        parent, path, above = self.parent, [item], item
        while parent[above] != above:
            above = parent[above]
            path.append(above)
        self._report(path, sys._getframe(1))
        return super().find(item)


def count_pointers(settings: MazeSettings, by_rank: bool, compress: bool) -> Job[int]:
    """How many pointers `find` follows on its way up, while this maze is made."""
    maze, total = walled_maze(settings), 0

    def add(path: list[int], _: FrameType) -> None:
        nonlocal total
        total += len(path) - 1

    chambers = WatchedSets(maze.grid.places, by_rank, compress, add)
    steps = ALGORITHMS[settings.algo].steps(maze, Chance(settings.seed), chambers)
    # Short slices, since one find in a tall tree can take thousands of pointers.
    yield from in_slices(steps, "Counting", maze.grid.wall_count, slice_size=100)
    return total
