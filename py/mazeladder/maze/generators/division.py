"""Recursive division, with a stack of rooms in place of the recursion."""

from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.maze.grid import Grid
from mazeladder.maze.maze import Maze, Steps


class Room(NamedTuple):
    columns: range
    rows: range


def division(maze: Maze, chance: Chance) -> Steps:
    """Split each room with a wall that has one gap."""
    grid = maze.grid
    maze.remove_all()
    rooms = [Room(range(grid.columns), range(grid.rows))]
    while rooms:
        room = rooms.pop()
        if len(room.columns) == 1 or len(room.rows) == 1:
            continue  # A corridor needs no more walls.
        yield "room", room
        near, far, walls = split(room, grid, chance)
        rooms.append(far)
        rooms.append(near)  # So this one is next.
        gap = walls.pop(chance.below(len(walls)))
        for wall in walls:
            maze.build(wall)
            yield "build", wall
        yield "gap", gap


def split(room: Room, grid: Grid, chance: Chance) -> tuple[Room, Room, list[int]]:
    """Two smaller rooms, and the walls between them."""
    xs, ys = room.columns, room.rows
    is_square = len(xs) == len(ys)
    if len(xs) > len(ys) or (is_square and chance.heads()):
        cut = 1 + chance.below(len(xs) - 1)
        near, far = Room(xs[:cut], ys), Room(xs[cut:], ys)
        cells = [y * grid.columns + xs[cut] for y in ys]
        back = 1  # to the cell on the left
    else:
        cut = 1 + chance.below(len(ys) - 1)
        near, far = Room(xs, ys[:cut]), Room(xs, ys[cut:])
        cells = [ys[cut] * grid.columns + x for x in xs]
        back = grid.columns  # to the cell above
    walls = [grid.wall_between(cell, cell - back) for cell in cells]
    return near, far, walls
