"""Wilson's algorithm. Every perfect maze is equally likely."""

from array import array

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def wilson(maze: Maze, chance: Chance) -> Steps:
    """Walk to the maze, then dig the walk without loops."""
    grid = maze.grid
    in_maze = bytearray(grid.places)
    exits = array("i", [0]) * grid.places
    cell = chance.choice(grid.cells)
    in_maze[cell] = True
    yield "begin", cell
    for origin in grid.cells:
        if in_maze[origin]:
            continue
        cell = origin
        yield "set_off", cell
        while not in_maze[cell]:
            wall, behind = chance.choice(grid.sides(cell))
            exits[cell] = wall  # A new exit forgets a loop.
            cell = behind
            yield "walk", cell
        cell = origin
        while not in_maze[cell]:
            wall = exits[cell]
            maze.standing[wall] = False
            in_maze[cell] = True
            yield "dig", wall
            a, b = grid.first[wall], grid.second[wall]
            cell = b if cell == a else a
