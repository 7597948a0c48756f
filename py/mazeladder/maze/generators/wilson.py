"""Wilson's algorithm. Every perfect maze is equally likely."""

from array import array

from mazeladder.chance import Chance
from mazeladder.maze.generators.tree import Tree
from mazeladder.maze.maze import Maze, Steps


def wilson(maze: Maze, chance: Chance) -> Steps:
    """Walk to the maze, then dig the walk without loops."""
    grid = maze.grid
    cell = chance.choice(grid.cells)
    tree = Tree(maze, cell)
    exits = array("i", [0]) * grid.places
    yield "begin", cell
    for origin in grid.cells:
        if origin in tree:
            continue
        cell = origin
        yield "set_off", cell
        while cell not in tree:
            wall, behind = chance.choice(grid.sides(cell))
            exits[cell] = wall  # A new exit forgets a loop.
            cell = behind
            yield "walk", cell
        cell = origin
        while cell not in tree:
            wall = exits[cell]
            tree.grow(wall, cell)
            yield "dig", wall
            cell = grid.beyond(wall, cell)
