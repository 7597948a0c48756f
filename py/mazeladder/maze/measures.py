"""Numbers that say how hard a maze is."""

from array import array
from collections.abc import Generator
from typing import NamedTuple

from mazeladder.jobs import Job, in_slices
from mazeladder.limits import MOST_JUDGED_CELLS
from mazeladder.maze.difficulty.judge import judge
from mazeladder.maze.distances import UNREACHABLE, distances
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr


class Measures(NamedTuple):
    solution_length: int | None  # the cells on a shortest way, counting both ends
    dead_ends: int  # the cells with just one passage
    decisions: int  # the cells on that way with more than one way forward
    difficulty: int | None = None  # the cells that a model solver enters, from the easier end
    explored: int | None = None  # the same, as a percentage of all the cells
    real_forks: int | None = None  # the decisions with a wrong turn of over four cells


def measure(maze: Maze) -> Job[Measures]:
    passages = yield from _count_passages(maze)
    dead_ends = passages.count(1)
    to_go = yield from distances(maze, maze.end)
    if to_go[maze.start] == UNREACHABLE:
        return Measures(None, dead_ends, 0)
    walk = _count_decisions(maze, to_go)
    decisions = yield from in_slices(walk, tr("Measuring"), len(maze.grid.cells))
    verdict = (yield from judge(maze)) if len(maze.grid.cells) <= MOST_JUDGED_CELLS else ()
    return Measures(to_go[maze.start] + 1, dead_ends, decisions, *verdict)


def _count_passages(maze: Maze) -> Job[bytearray]:
    """How many passages each cell has."""
    return in_slices(_tally(maze), tr("Measuring"), len(maze.grid.cells))


def _tally(maze: Maze) -> Generator[None, None, bytearray]:
    grid = maze.grid
    passages = bytearray(grid.places)
    for a, b, standing in zip(grid.first, grid.second, maze.standing, strict=True):
        if not standing:
            passages[a] += 1
            passages[b] += 1
            yield
    return passages


def _count_decisions(maze: Maze, to_go: "array[int]") -> Generator[None, None, int]:
    cell, decisions = maze.start, 0
    while cell != maze.end:
        ways = maze.neighbors(cell)
        ways_back = 0 if cell == maze.start else 1
        decisions += len(ways) - ways_back > 1
        cell = min(ways, key=to_go.__getitem__)
        yield
    return decisions
