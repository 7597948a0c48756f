"""Eller's algorithm. It remembers only which columns of one row are already joined."""

from itertools import pairwise

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.maze.maze import Maze, Steps


def eller(maze: Maze, chance: Chance) -> Steps:
    """Join cells along a row, then lead each chamber down."""
    grid, columns = maze.grid, maze.grid.columns
    chambers = DisjointSets(columns)
    for first in range(0, grid.places, columns):
        row = range(first, first + columns)
        is_last = row.stop == grid.places
        yield from join_along(maze, chance, row, chambers, is_last)
        if not is_last:
            above, chambers = chambers, DisjointSets(columns)
            for chamber in above.sets():
                yield from lead_down(maze, chance, row, chamber, chambers)


def join_along(
    maze: Maze, chance: Chance, row: range, chambers: DisjointSets, is_last: bool
) -> Steps:
    """Join some neighbours that are apart; in the last row, all."""
    for left, right in pairwise(range(len(row))):
        wall = maze.grid.wall_between(row[left], row[right])
        if chambers.connected(left, right):
            yield "keep", wall
        elif is_last or chance.heads():
            chambers.union(left, right)
            maze.remove(wall)
            yield "join", wall
        else:
            yield "skip", wall


def lead_down(
    maze: Maze, chance: Chance, row: range, chamber: list[int], below: DisjointSets
) -> Steps:
    """Open one of a chamber's columns downwards, and perhaps more."""
    sure = chance.choice(chamber)
    for column in chamber:
        if column == sure or not chance.heads():
            cell = row[column]
            wall = maze.grid.wall_between(cell, cell + len(row))
            below.union(sure, column)
            maze.remove(wall)
            if column == sure:
                yield "down", wall
            else:
                yield "extra", wall
