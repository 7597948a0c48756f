"""Recursive division, with a stack of rooms in place of the recursion."""

from mazeladder.chance import Chance
from mazeladder.maze.generators.rows import wall_between
from mazeladder.maze.maze import Maze, Steps


def division(maze: Maze, chance: Chance) -> Steps:
    """Split each room with a wall that has one gap."""
    grid, columns = maze.grid, maze.grid.columns
    maze.standing[:] = bytes(grid.wall_count)
    rooms = [(range(columns), range(grid.rows))]
    while rooms:
        xs, ys = rooms.pop()
        if len(xs) == 1 or len(ys) == 1:
            continue  # A corridor needs no more walls.
        yield "room", ys[0] * columns + xs[0]
        is_square = len(xs) == len(ys)
        if len(xs) > len(ys) or (is_square and chance.below(2)):
            cut = 1 + chance.below(len(xs) - 1)
            rooms += (xs[cut:], ys), (xs[:cut], ys)
            cells = [y * columns + xs[cut] for y in ys]
            back = 1
        else:
            cut = 1 + chance.below(len(ys) - 1)
            rooms += (xs, ys[cut:]), (xs, ys[:cut])
            cells = [ys[cut] * columns + x for x in xs]
            back = columns
        walls = [wall_between(grid, c, c - back) for c in cells]
        gap = walls.pop(chance.below(len(walls)))
        for wall in walls:
            maze.standing[wall] = True
            yield "build", wall
        yield "gap", gap
