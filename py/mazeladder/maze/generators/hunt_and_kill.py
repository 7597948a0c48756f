"""Hunt and kill. A heap finds the first cell beside the maze, so no hunt scans the grid."""

from heapq import heappop, heappush

from mazeladder.chance import Chance
from mazeladder.maze.generators.tree import Tree
from mazeladder.maze.maze import Maze, Steps


def hunt_and_kill(maze: Maze, chance: Chance) -> Steps:
    """Dig until stuck, then hunt for a new place to dig."""
    cell = chance.choice(maze.grid.cells)
    tree = Tree(maze, cell)
    passed_by: list[int] = []  # a heap: lowest cell first
    yield "begin", cell
    while tree.cells_left:
        ways = tree.ways_out(cell)
        if ways:
            wall, cell = chance.choice(ways)
            for _, other in ways:
                if other != cell:
                    heappush(passed_by, other)
        else:
            while cell in tree:
                cell = heappop(passed_by)
            yield "hunt", cell
            wall = chance.choice(tree.ways_in(cell))
        tree.grow(wall, cell)
        yield "dig", wall
