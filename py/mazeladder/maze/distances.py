"""How far each cell of a maze is from one of them."""

from array import array
from collections import deque
from collections.abc import Generator

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr

UNREACHABLE = -1


def distances(maze: Maze, origin: int) -> "Job[array[int]]":
    """The fewest steps from the origin to each cell, or `UNREACHABLE`."""
    return in_slices(_spread(maze, origin), tr("Measuring"), len(maze.grid.cells))


def _spread(maze: Maze, origin: int) -> "Generator[None, None, array[int]]":
    # Breadth-first search with an array, since a dictionary of a million cells is too large.
    steps = array("i", [UNREACHABLE]) * maze.grid.places
    steps[origin] = 0
    queue = deque([origin])
    while queue:
        cell = queue.popleft()
        for neighbor in maze.neighbors(cell):
            if steps[neighbor] == UNREACHABLE:
                steps[neighbor] = steps[cell] + 1
                queue.append(neighbor)
        yield
    return steps
