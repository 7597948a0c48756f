"""A guess at the steps from a cell to the end that is never too high, on any shape."""

from collections.abc import Callable
from math import ceil, dist

from mazeladder.maze.grid import Point
from mazeladder.maze.maze import Maze

_ROUNDING_ERROR = 1e-9


def steps_to_go(maze: Maze) -> Callable[[int], int]:
    """No step covers more ground than the grid's longest, however the ground is measured."""
    grid = maze.grid
    centre = grid.geometry.centre
    steps = [(centre(a), centre(b)) for a, b in zip(grid.first, grid.second, strict=True)]
    longest_straight = max((dist(a, b) for a, b in steps), default=1)
    longest_bent = max((_across_and_down(a, b) for a, b in steps), default=1)
    end = centre(maze.end)

    def estimate(cell: int) -> int:
        straight = dist(centre(cell), end) / longest_straight
        bent = _across_and_down(centre(cell), end) / longest_bent
        return ceil(max(straight, bent) - _ROUNDING_ERROR)

    return estimate


def _across_and_down(a: Point, b: Point) -> float:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
