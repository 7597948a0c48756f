"""Eller's algorithm. It remembers only which columns of one row are already joined."""

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.maze.generators.rows import wall_between
from mazeladder.maze.maze import Maze, Steps


def eller(maze: Maze, chance: Chance) -> Steps:
    """Join cells along a row, then lead each chamber down."""
    grid, columns = maze.grid, maze.grid.columns
    chambers = DisjointSets(columns)
    for left in range(0, grid.places, columns):
        last_row = left + columns == grid.places
        for column in range(columns - 1):
            cell = left + column
            wall = wall_between(grid, cell, cell + 1)
            a = chambers.find(column)
            b = chambers.find(column + 1)
            if a == b:
                yield "keep", wall
            elif last_row or chance.below(2):
                chambers.union_roots(a, b)
                maze.standing[wall] = False
                yield "join", wall
            else:
                yield "skip", wall
        if last_row:
            return
        groups: dict[int, list[int]] = {}
        for column in range(columns):
            root = chambers.find(column)
            groups.setdefault(root, []).append(column)
        chambers = DisjointSets(columns)  # for the next row
        for group in groups.values():
            sure = chance.choice(group)
            for column in group:
                if column != sure:
                    if chance.below(2):
                        continue
                    root = chambers.find(sure)
                    chambers.union_roots(root, column)
                cell = left + column
                wall = wall_between(grid, cell, cell + columns)
                maze.standing[wall] = False
                yield "down" if column == sure else "extra", wall
