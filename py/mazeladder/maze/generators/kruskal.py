"""Kruskal's algorithm. A chamber is a set of cells that passages already join."""

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.maze.maze import Maze, Steps


def kruskal(maze: Maze, chance: Chance, chambers: DisjointSets) -> Steps:
    """Remove each wall that divides two chambers."""
    first, second = maze.grid.first, maze.grid.second
    for wall in chance.shuffled(maze.grid.wall_count):
        # Union is true if the two cells were apart.
        if chambers.union(first[wall], second[wall]):
            maze.remove(wall)
            yield "remove", wall
        else:
            yield "keep", wall
