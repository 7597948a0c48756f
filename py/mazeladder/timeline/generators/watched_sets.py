"""The real disjoint sets, fitted with instruments that keep a log of what they do."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.graph.slower_sets import sets_with
from mazeladder.jobs import Job, in_slices
from mazeladder.maze.making import walled_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import tr


class Found(NamedTuple):
    """A call of `find`."""

    path: list[int]  # from the item up to its root
    line: int


class Pointed(NamedTuple):
    """A change of parent."""

    item: int
    old: int
    new: int
    line: int


def logged_sets(
    kind: type[DisjointSets], size: int, line_of: Callable[[FrameType], int]
) -> tuple[DisjointSets, list[Found | Pointed]]:
    """The sets, and the log that they add to."""
    log: list[Found | Pointed] = []

    class Parents(list[int]):
        def __setitem__(self, item: Any, new: Any) -> None:
            log.append(Pointed(item, self[item], new, line_of(sys._getframe(1))))
            super().__setitem__(item, new)

    sets = _watching_finds(kind, size, lambda path, by: log.append(Found(path, line_of(by))))
    sets.parent = Parents(sets.parent)
    return sets, log


def count_pointers(settings: MazeSettings, rank: bool, compression: bool) -> Job[int]:
    """How many pointers `find` follows on its way up, while this maze is made."""
    maze, total = walled_maze(settings), 0

    def add(path: list[int], _: FrameType) -> None:
        nonlocal total
        total += len(path) - 1

    chambers = _watching_finds(sets_with(rank, compression), maze.grid.places, add)
    steps = settings.algorithm.steps(maze, Chance(settings.seed), chambers)
    # Short slices, since one find in a tall tree can take thousands of pointers.
    yield from in_slices(steps, tr("Counting"), maze.grid.wall_count, slice_size=100)
    return total


def _watching_finds(
    kind: type[DisjointSets], size: int, report: Callable[[list[int], FrameType], None]
) -> DisjointSets:
    """Reports the path that each `find` is about to follow, with the frame that asked."""
    sets: Any = kind(size)

    def find(item: int) -> int:
        parent, path, above = sets.parent, [item], item
        while parent[above] != above:
            above = parent[above]
            path.append(above)
        report(path, sys._getframe(1))
        return kind.find(sets, item)

    sets.find = find
    watched: DisjointSets = sets
    return watched
