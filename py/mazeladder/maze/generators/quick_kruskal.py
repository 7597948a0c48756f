"""Kruskal's algorithm for when nobody is watching. Read `kruskal.py` first.

It makes the same maze, which depends only on the order of the walls. Writing the disjoint sets
into the loop saves four calls a wall, and so a quarter of the time.
"""

from itertools import islice

from mazeladder.chance import Chance
from mazeladder.jobs import Job, Progress
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr

_WALLS_A_SLICE = 15_000


def quick_kruskal(maze: Maze, chance: Chance) -> Job[None]:
    grid, standing = maze.grid, maze.standing
    first, second, walls = grid.first, grid.second, chance.shuffled(grid.wall_count)
    parent, rank = list(range(grid.places)), bytearray(grid.places)
    for done in range(0, grid.wall_count, _WALLS_A_SLICE):
        if done:
            yield Progress(tr("Making the maze"), done / grid.wall_count)
        for wall in islice(walls, _WALLS_A_SLICE):
            a, b = first[wall], second[wall]
            # Climb to each root. A cell on the way is pointed at its grandparent.
            while parent[a] != a:
                parent[a] = a = parent[parent[a]]
            while parent[b] != b:
                parent[b] = b = parent[parent[b]]
            if a != b:
                if rank[a] < rank[b]:
                    a, b = b, a
                elif rank[a] == rank[b]:
                    rank[a] += 1
                parent[b] = a
                standing[wall] = False
