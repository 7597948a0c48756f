"""Two short cuts that textbooks suggest. Both give a way through, and neither a perfect maze."""

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.maze.maze import Maze, Steps


def kruskal_early(maze: Maze, chance: Chance, chambers: DisjointSets) -> Steps:
    """Stop once the start and the end are joined."""
    first, second = maze.grid.first, maze.grid.second
    for wall in chance.shuffled(maze.grid.wall_count):
        if chambers.union(first[wall], second[wall]):
            maze.remove(wall)
            yield "remove", wall
        else:
            yield "keep", wall
        if chambers.connected(maze.start, maze.end):
            return
        yield "go_on", wall


def smash(maze: Maze, chance: Chance, chambers: DisjointSets) -> Steps:
    """Remove any wall, until there is a way through."""
    first, second = maze.grid.first, maze.grid.second
    for wall in chance.shuffled(maze.grid.wall_count):
        maze.remove(wall)
        if chambers.union(first[wall], second[wall]):
            yield "remove", wall
        else:
            yield "loop", wall
        if chambers.connected(maze.start, maze.end):
            return
        yield "go_on", wall
