"""A square maze as block text, 2n+1 squares a side."""

from collections.abc import Sequence
from itertools import pairwise

from mazeladder.maze.maze import Maze

# What a wall looks like. East Asian consoles draw ■ two columns wide.
TEXT_STYLES = {"blocks": "██", "squares": "■"}
OPENING, ON_PATH = "  ", ".."


def maze_as_text(maze: Maze, style: str, path: Sequence[int] = ()) -> str:
    """Cells, walls and corner posts each take one square."""
    grid = maze.grid
    squares = [[TEXT_STYLES[style]] * (2 * grid.columns + 1) for _ in range(2 * grid.rows + 1)]

    def put_between(a: int, b: int, text: str) -> None:
        (row_a, column_a), (row_b, column_b) = divmod(a, grid.columns), divmod(b, grid.columns)
        squares[row_a + row_b + 1][column_a + column_b + 1] = text

    for cell in grid.cells:
        put_between(cell, cell, OPENING)
    for a, b, standing in zip(grid.first, grid.second, maze.standing, strict=True):
        if not standing:
            put_between(a, b, OPENING)
    for cell in path:
        put_between(cell, cell, ON_PATH)
    for a, b in pairwise(path):
        put_between(a, b, ON_PATH)
    for door in maze.doors():
        if door is not None:
            x, y = grid.geometry.rim_middle(door)
            squares[round(2 * y)][round(2 * x)] = ON_PATH if path else OPENING
    return "".join("".join(row) + "\n" for row in squares)
