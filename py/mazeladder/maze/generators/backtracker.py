"""The backtracker: a depth-first search that chooses its way at random."""

from array import array

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def backtracker(maze: Maze, chance: Chance) -> Steps:
    """Dig onwards, and go back only when stuck."""
    grid = maze.grid
    in_maze = bytearray(grid.places)
    cell = chance.choice(grid.cells)
    in_maze[cell] = True
    stack = array("i", [cell])
    yield "begin", cell
    while stack:
        sides = grid.sides(stack[-1])
        ways = [(w, c) for w, c in sides if not in_maze[c]]
        if ways:
            wall, cell = chance.choice(ways)
            maze.standing[wall] = False
            in_maze[cell] = True
            stack.append(cell)
            yield "dig", wall
        else:
            yield "back", stack.pop()
