"""The binary tree. It needs no memory at all."""

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def binary_tree(maze: Maze, chance: Chance) -> Steps:
    """Open every cell upwards or to the right."""
    grid = maze.grid
    for cell in grid.cells:
        above, right = cell - grid.columns, cell + 1
        sides = grid.sides(cell)
        ways = [(w, c) for w, c in sides if c == above]
        if right % grid.columns:
            ways += [(w, c) for w, c in sides if c == right]
        if ways:
            wall, behind = chance.choice(ways)
            maze.standing[wall] = False
            yield "up" if behind == above else "right", wall
