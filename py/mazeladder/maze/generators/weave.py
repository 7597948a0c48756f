"""Opening a woven grid's bridges and tunnels, before Kruskal's algorithm or after any other."""

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.maze.generators.kruskal import kruskal
from mazeladder.maze.maze import Maze, Steps


def woven_kruskal(maze: Maze, chance: Chance, chambers: DisjointSets) -> Steps:
    """Lay the crossings. Union-find does the rest."""
    yield from lay_crossings(maze, chambers)
    yield from kruskal(maze, chance, chambers)


def lay_crossings(maze: Maze, chambers: DisjointSets) -> Steps:
    """A bridge and its tunnel do not join each other."""
    first, second = maze.grid.first, maze.grid.second
    for crossing in maze.grid.crossings:
        for wall in crossing.walls:
            chambers.union(first[wall], second[wall])
            maze.remove(wall)
        yield "cross", crossing


def weave_in(maze: Maze, chance: Chance) -> Steps:
    """Open every crossing, then shut the loops."""
    grid, chambers = maze.grid, DisjointSets(maze.grid.places)
    yield from lay_crossings(maze, chambers)
    laid = {wall for crossing in grid.crossings for wall in crossing.walls}
    for wall in chance.shuffled(grid.wall_count):
        if maze.standing[wall] or wall in laid:
            continue
        if chambers.union(grid.first[wall], grid.second[wall]):
            yield "needed", wall
        else:
            maze.build(wall)
            yield "shut", wall
