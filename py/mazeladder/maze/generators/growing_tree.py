"""The growing tree: half backtracker, half Prim."""

from array import array

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def growing_tree(maze: Maze, chance: Chance) -> Steps:
    """Dig from the newest growing cell, or from any."""
    grid = maze.grid
    in_maze = bytearray(grid.places)
    cell = chance.choice(grid.cells)
    in_maze[cell] = True
    growing = array("i", [cell])  # oldest first
    yield "begin", cell
    while growing:
        if chance.below(2):
            index = len(growing) - 1
            yield "newest", growing[index]
        else:
            index = chance.below(len(growing))
            yield "any", growing[index]
        sides = grid.sides(growing[index])
        ways = [(w, c) for w, c in sides if not in_maze[c]]
        if ways:
            wall, cell = chance.choice(ways)
            maze.standing[wall] = False
            in_maze[cell] = True
            growing.append(cell)
            yield "dig", wall
        else:
            yield "stuck", growing.pop(index)
