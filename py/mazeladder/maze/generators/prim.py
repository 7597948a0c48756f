"""Prim's algorithm, in the form that picks a random cell of the frontier."""

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps

OUTSIDE, FRONTIER, INSIDE = range(3)


def prim(maze: Maze, chance: Chance) -> Steps:
    """Add any cell that touches the maze so far."""
    grid = maze.grid
    state = bytearray([OUTSIDE]) * grid.places
    frontier = [chance.choice(grid.cells)]
    while frontier:
        index = chance.below(len(frontier))
        cell = frontier[index]
        frontier[index] = frontier[-1]  # Fill the gap.
        frontier.pop()
        state[cell] = INSIDE
        ways_in = []
        for wall, behind in grid.sides(cell):
            if state[behind] == INSIDE:
                ways_in.append(wall)
            elif state[behind] == OUTSIDE:
                state[behind] = FRONTIER
                frontier.append(behind)
        if ways_in:
            wall = chance.choice(ways_in)
            maze.remove(wall)
            yield "dig", wall
        else:
            yield "begin", cell
