"""The growing tree: half backtracker, half Prim."""

from array import array

from mazeladder.chance import Chance
from mazeladder.maze.generators.tree import Tree
from mazeladder.maze.maze import Maze, Steps


def growing_tree(maze: Maze, chance: Chance) -> Steps:
    """Dig from the newest growing cell, or from any."""
    cell = chance.choice(maze.grid.cells)
    tree = Tree(maze, cell)
    growing = array("i", [cell])  # oldest first
    yield "begin", cell
    while growing:
        if chance.heads():
            index = len(growing) - 1
            yield "newest", growing[index]
        else:
            index = chance.below(len(growing))
            yield "any", growing[index]
        ways = tree.ways_out(growing[index])
        if ways:
            wall, cell = chance.choice(ways)
            tree.grow(wall, cell)
            growing.append(cell)
            yield "dig", wall
        else:
            yield "stuck", growing.pop(index)
