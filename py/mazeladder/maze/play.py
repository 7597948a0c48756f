"""The rules of walking through a maze, as tables, so that a move needs no call to Python."""

from __future__ import annotations

from array import array
from collections.abc import Generator
from functools import lru_cache
from itertools import accumulate
from math import atan2, degrees
from typing import NamedTuple

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.distances import distances
from mazeladder.maze.grid import Grid
from mazeladder.maze.maze import Maze
from mazeladder.maze.shapes.circle import ring_sizes
from mazeladder.messages import Lazy, tr

# Clockwise, an eighth of a turn apart.
DIRECTIONS = (
    Lazy("right"),
    Lazy("down-right"),
    Lazy("down"),
    Lazy("down-left"),
    Lazy("left"),
    Lazy("up-left"),
    Lazy("up"),
    Lazy("up-right"),
)
_NEARLY_STRAIGHT = 32  # degrees, so that a triangle's neighbours are left and right of it


class Rules(NamedTuple):
    moves: array[int]  # the cells that can be stepped to, cell after cell
    directions: bytearray  # for each move, its place in DIRECTIONS
    move_starts: array[int]  # where each cell begins in `moves`, and then the end
    distances: array[int]  # the fewest steps from each cell to the end, or -1 if there is no way


def find_rules(maze: Maze) -> Job[Rules]:
    to_the_end = yield from distances(maze, maze.end)
    rules = Rules(array("i"), bytearray(), array("i", [0]), to_the_end)
    yield from in_slices(_list_moves(maze, rules), tr("Getting ready to play"), maze.grid.places)
    return rules


def _list_moves(maze: Maze, rules: Rules) -> Generator[None, None, None]:
    grid, standing = maze.grid, maze.standing
    xs, ys = grid.geometry.centres[::2], grid.geometry.centres[1::2]
    outline_starts = grid.geometry.outline_starts
    slack = 0 if grid.shape == "hex" else _NEARLY_STRAIGHT
    for cell in range(grid.places):
        if outline_starts[cell] < outline_starts[cell + 1]:  # A mask leaves some places empty.
            sides, x, y = grid.sides(cell), xs[cell], ys[cell]
            angles = [round(degrees(atan2(ys[to] - y, xs[to] - x))) for _, to in sides]
            for (wall, to), direction in zip(sides, _name_sides(slack, *angles), strict=True):
                if not standing[wall]:
                    rules.moves.append(to)
                    rules.directions.append(direction)
        rules.move_starts.append(len(rules.moves))
        yield


@lru_cache(maxsize=4096)
def _name_sides(slack: int, *angles: int) -> list[int]:
    """A different direction for each side of a cell, so that each has a key of its own."""

    def error(angle: int, direction: int) -> int:
        return abs((angle - 45 * direction + 180) % 360 - 180)

    straight = [2 * round(angle / 90) % 8 for angle in angles]
    worst = max(map(error, angles, straight), default=0)
    if len(set(straight)) == len(angles) and worst <= slack:
        return straight
    named: dict[int, int] = {}
    pairs = [(side, direction) for side in range(len(angles)) for direction in range(8)]
    for side, direction in sorted(pairs, key=lambda pair: error(angles[pair[0]], pair[1])):
        if side not in named and direction not in named.values():
            named[side] = direction
    return [named[side] for side in range(len(angles))]


def line_starts(grid: Grid) -> list[int]:
    """The first cell of each ring or row, to say where a cell is."""
    if grid.geometry.is_round:
        return [0, *accumulate(ring_sizes(grid.rows))]
    return list(range(0, grid.places, grid.columns))


def stars(steps: int, fewest: int, hints: int) -> int:
    """One for finishing, one for a fair way, and one for a good way found alone."""
    return 1 + (steps <= 2 * fewest) + (steps <= 1.25 * fewest and not hints)
