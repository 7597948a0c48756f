"""Two short cuts that textbooks suggest. Both give a way through, and neither a perfect maze."""

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.maze.maze import Maze, Steps


def kruskal_early(maze: Maze, chance: Chance, chambers: DisjointSets) -> Steps:
    """Stop once the start and the end are joined."""
    first, second = maze.grid.first, maze.grid.second
    for wall in chance.shuffled(maze.grid.wall_count):
        a = chambers.find(first[wall])
        b = chambers.find(second[wall])
        if a != b:
            chambers.union_roots(a, b)
            maze.standing[wall] = False
            yield "remove", wall
        else:
            yield "keep", wall
        if chambers.find(maze.start) == chambers.find(maze.end):
            return


def smash(maze: Maze, chance: Chance, chambers: DisjointSets) -> Steps:
    """Remove any wall, until there is a way through."""
    first, second = maze.grid.first, maze.grid.second
    for wall in chance.shuffled(maze.grid.wall_count):
        maze.standing[wall] = False
        a = chambers.find(first[wall])
        b = chambers.find(second[wall])
        if a != b:
            chambers.union_roots(a, b)
            yield "remove", wall
        else:
            yield "loop", wall
        if chambers.find(maze.start) == chambers.find(maze.end):
            return
