"""The backtracker: a depth-first search that chooses its way at random."""

from array import array

from mazeladder.chance import Chance
from mazeladder.maze.generators.tree import Tree
from mazeladder.maze.maze import Maze, Steps


def backtracker(maze: Maze, chance: Chance) -> Steps:
    """Dig onwards, and go back only when stuck."""
    cell = chance.choice(maze.grid.cells)
    tree = Tree(maze, cell)
    stack = array("i", [cell])
    yield "begin", cell
    while stack:
        ways = tree.ways_out(stack[-1])
        if ways:
            wall, cell = chance.choice(ways)
            tree.grow(wall, cell)
            stack.append(cell)
            yield "dig", wall
        else:
            yield "back", stack.pop()
