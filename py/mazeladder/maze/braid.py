"""Braiding: opening dead ends, which makes loops."""

from array import array

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def braid(maze: Maze, chance: Chance, percent: int) -> Steps:
    """Remove this share of the dead ends."""
    grid = maze.grid
    exits = bytearray(grid.places)
    dead_ends = array("i")
    for cell in grid.cells:
        exits[cell] = len(maze.neighbors(cell))
        if exits[cell] == 1:
            dead_ends.append(cell)
        yield "count", cell
    wanted = (len(dead_ends) * percent + 50) // 100
    for index in chance.shuffled(len(dead_ends)):
        cell = dead_ends[index]
        if wanted <= 0:
            return
        if exits[cell] > 1:
            continue  # It was opened from the other side.
        # Opening into a sealed cell would make a dead end.
        sides = grid.sides(cell)
        ways = [(w, c) for w, c in sides if maze.standing[w] and exits[c]]
        # A wall between two dead ends removes them both.
        doubles = [(w, c) for w, c in ways if exits[c] == 1]
        singles = [(w, c) for w, c in ways if exits[c] > 1]
        ways = doubles if doubles and wanted > 1 else singles
        if ways:
            wall, behind = chance.choice(ways)
            maze.standing[wall] = False
            wanted -= 2 if exits[behind] == 1 else 1
            exits[cell] += 1
            exits[behind] += 1
            yield "open", wall
        else:
            yield "leave", cell
