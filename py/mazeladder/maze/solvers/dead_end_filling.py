"""Solves a maze from above, by filling in all that leads nowhere."""

from collections import deque

from mazeladder.graph.search import Search, breadth_first
from mazeladder.maze.maze import Maze


def fill_dead_ends(maze: Maze) -> Search[int]:
    """Fill dead ends until none is left."""
    filled: set[int] = set()
    queue: deque[int] = deque()
    ends = maze.start, maze.end

    def ways_out(cell: int) -> list[int]:
        return [way for way in maze.neighbors(cell) if way not in filled]

    for cell in maze.grid.cells:
        if len(ways_out(cell)) <= 1 and cell not in ends:
            queue.append(cell)
            yield "spot", cell
    while queue:
        cell = queue.popleft()
        filled.add(cell)
        yield "fill", cell
        for neighbor in ways_out(cell):
            if len(ways_out(neighbor)) == 1 and neighbor not in ends:
                queue.append(neighbor)
                yield "spot", neighbor
    # A loop has no dead end, so there may still be a choice.
    return (yield from breadth_first(*ends, ways_out))
