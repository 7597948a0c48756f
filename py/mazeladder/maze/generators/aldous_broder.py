"""The algorithm of Aldous and Broder. Every perfect maze is equally likely."""

from functools import cache

from mazeladder.chance import Chance
from mazeladder.maze.generators.tree import Tree
from mazeladder.maze.maze import Maze, Steps


def aldous_broder(maze: Maze, chance: Chance) -> Steps:
    """Wander at random, and dig into each new cell."""
    sides = cache(maze.grid.sides)  # Each is needed many times.
    cell = chance.choice(maze.grid.cells)
    tree = Tree(maze, cell)
    yield "begin", cell
    while tree.cells_left:
        # Favouring new cells would make some mazes rare.
        wall, cell = chance.choice(sides(cell))
        if cell in tree:
            yield "walk", cell
        else:
            tree.grow(wall, cell)
            yield "dig", wall
