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
        yield "count", cell, exits[cell]
    wanted = (len(dead_ends) * percent + 50) // 100  # rounded
    for index in chance.shuffled(len(dead_ends)):
        cell = dead_ends[index]
        if wanted <= 0:
            return
        if exits[cell] > 1:
            continue  # It was opened from the other side.
        ways = ways_to_open(maze, cell, exits, wanted)
        if ways:
            wall, behind = chance.choice(ways)
            maze.remove(wall)
            wanted -= 2 if exits[behind] == 1 else 1
            exits[cell] += 1
            exits[behind] += 1
            yield "open", wall
        else:
            yield "leave", cell


def ways_to_open(maze: Maze, cell: int, exits: bytearray, wanted: int) -> list[tuple[int, int]]:
    """The best walls of a dead end, and the cells behind."""
    to_dead_ends, to_corridors = [], []
    for wall, behind in maze.grid.sides(cell):
        # Opening into a sealed cell would make a dead end.
        if maze.standing[wall] and exits[behind] == 1:
            to_dead_ends.append((wall, behind))
        elif maze.standing[wall] and exits[behind] > 1:
            to_corridors.append((wall, behind))
    # A wall between two dead ends removes them both.
    return to_dead_ends if to_dead_ends and wanted > 1 else to_corridors
