"""The binary tree. It needs no memory at all."""

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def binary_tree(maze: Maze, chance: Chance) -> Steps:
    """Open every cell upwards or to the right."""
    grid, columns = maze.grid, maze.grid.columns
    for cell in grid.cells:
        row, column = divmod(cell, columns)
        ways = []
        if row > 0:
            ways.append(("up", cell - columns))
        if column < columns - 1:
            ways.append(("right", cell + 1))
        if ways:
            direction, neighbor = chance.choice(ways)
            wall = grid.wall_between(cell, neighbor)
            maze.remove(wall)
            yield direction, wall
