"""The algorithm of Aldous and Broder. Every perfect maze is equally likely."""

from functools import cache

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def aldous_broder(maze: Maze, chance: Chance) -> Steps:
    """Wander at random, and dig into each new cell."""
    grid = maze.grid
    sides = cache(grid.sides)  # Each is needed many times.
    in_maze = bytearray(grid.places)
    cell = chance.choice(grid.cells)
    in_maze[cell] = True
    left = len(grid.cells) - 1
    yield "begin", cell
    while left:
        # Favouring new cells would make some mazes rare.
        wall, cell = chance.choice(sides(cell))
        if in_maze[cell]:
            yield "walk", cell
        else:
            maze.standing[wall] = False
            in_maze[cell] = True
            left -= 1
            yield "dig", wall
