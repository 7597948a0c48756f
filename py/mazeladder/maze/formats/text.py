"""A square maze as block text, which reads back as the same maze."""

from collections.abc import Sequence
from itertools import pairwise

from mazeladder.errors import InputError
from mazeladder.maze.imported import ImportedMaze
from mazeladder.maze.maze import Maze
from mazeladder.messages import tr

# What a wall looks like. East Asian consoles draw ■ two columns wide.
TEXT_STYLES = {"blocks": "██", "squares": "■"}
OPENING, ON_PATH, START, END = "  ", "..", "S ", "E "


def has_text(shape: str, has_bridges: bool) -> bool:
    return shape == "square" and not has_bridges


def check_has_text(shape: str, has_bridges: bool) -> None:
    if not has_text(shape, has_bridges):
        raise InputError(
            tr("Text can show only square mazes with no bridges. Save this one as SVG or JSON.")
        )


def maze_as_text(maze: Maze, style: str, path: Sequence[int] = ()) -> str:
    """Cells, walls and corner posts each take one square. All outside a mask is wall."""
    grid = maze.grid
    check_has_text(grid.shape, bool(grid.crossings))
    if maze.solid:
        return _solid_as_text(maze, path)
    across, down = 2 * grid.columns + 1, 2 * grid.rows + 1
    squares = [TEXT_STYLES[style]] * (across * down)

    def put_between(a: int, b: int, text: str) -> None:
        (row_a, column_a), (row_b, column_b) = divmod(a, grid.columns), divmod(b, grid.columns)
        squares[(row_a + row_b + 1) * across + column_a + column_b + 1] = text

    for cell in grid.cells:
        put_between(cell, cell, OPENING)
    for a, b, standing in zip(grid.first, grid.second, maze.standing, strict=True):
        if not standing:
            put_between(a, b, OPENING)
    for cell in path:
        put_between(cell, cell, ON_PATH)
    for a, b in pairwise(path):
        put_between(a, b, ON_PATH)
    gaps = []
    for door in maze.doors():
        if door is not None:
            column, row = (round(2 * part) for part in grid.geometry.rim_middle(door))
            if row in (0, down - 1) or column in (0, across - 1):
                gaps.append(row * across + column)
                squares[gaps[-1]] = ON_PATH if path else OPENING
    if len(gaps) < 2 or gaps[0] > gaps[1]:  # A reader takes the first gap for the start.
        put_between(maze.start, maze.start, START)
        put_between(maze.end, maze.end, END)
    return _as_lines(squares, across)


def imported_as_text(maze: ImportedMaze, path: Sequence[int]) -> str:
    """A file's own squares, with a path through them."""
    squares = [OPENING if is_open else TEXT_STYLES["blocks"] for is_open in maze.is_open]
    for square in path:
        squares[square] = ON_PATH
    squares[maze.start], squares[maze.end] = START, END
    return _as_lines(squares, maze.across)


def _solid_as_text(maze: Maze, path: Sequence[int]) -> str:
    """With @ and -, since a maze with no border may have rows that spaces would leave blank."""
    squares = ["@"] * maze.grid.places
    for cells, text in (
        (maze.grid.cells, "-"),
        (path, "."),
        ([maze.start], "S"),
        ([maze.end], "E"),
    ):
        for cell in cells:
            squares[cell] = text
    return _as_lines(squares, maze.grid.columns)


def _as_lines(squares: list[str], across: int) -> str:
    return "".join(
        "".join(squares[at : at + across]) + "\n" for at in range(0, len(squares), across)
    )
