"""Hunt and kill. A heap finds the first cell beside the maze, so no hunt scans the grid."""

from heapq import heappop, heappush

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def hunt_and_kill(maze: Maze, chance: Chance) -> Steps:
    """Dig until stuck, then hunt for a new place to dig."""
    grid = maze.grid
    in_maze = bytearray(grid.places)
    passed_by: list[int] = []  # a heap: lowest cell first
    cell = chance.choice(grid.cells)
    in_maze[cell] = True
    yield "begin", cell
    for _ in range(len(grid.cells) - 1):
        sides = grid.sides(cell)
        ways = [(w, c) for w, c in sides if not in_maze[c]]
        if ways:
            wall, cell = chance.choice(ways)
            for _, other in ways:
                if other != cell:
                    heappush(passed_by, other)
        else:
            while in_maze[cell]:
                cell = heappop(passed_by)
            yield "hunt", cell
            sides = grid.sides(cell)
            ways_in = [w for w, c in sides if in_maze[c]]
            wall = chance.choice(ways_in)
        maze.standing[wall] = False
        in_maze[cell] = True
        yield "dig", wall
