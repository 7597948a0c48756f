"""What keeps a maze from being perfect: loops, and cells that cannot be reached."""

from collections.abc import Generator
from typing import NamedTuple

from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import Job, in_slices
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr


class Flaws(NamedTuple):
    loops: list[int]  # for each loop, a missing wall that would close it
    unreachable: list[int]  # cells with no way from the start


def find_flaws(maze: Maze) -> Job[Flaws]:
    expected = maze.grid.wall_count + len(maze.grid.cells)
    return in_slices(_inspect(maze), tr("Looking for loops"), expected)


def _inspect(maze: Maze) -> Generator[None, None, Flaws]:
    grid, flaws = maze.grid, Flaws([], [])
    chambers = DisjointSets(grid.places)
    for wall, standing in enumerate(maze.standing):
        if not standing and not chambers.union(grid.first[wall], grid.second[wall]):
            flaws.loops.append(wall)
        yield
    home = chambers.find(maze.start)
    for cell in grid.cells:
        if chambers.find(cell) != home:
            flaws.unreachable.append(cell)
        yield
    return flaws
