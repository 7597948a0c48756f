"""Arrays of 0 and 1, which are numpy's or plain lists of rows."""

from collections.abc import Collection
from typing import Any, TypeAlias

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_SIDE
from mazeladder.local.maze_files import reading_options
from mazeladder.local.request import Request
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.formats.reading.ends import chosen_square, with_ends
from mazeladder.maze.formats.reading.plan import Plan
from mazeladder.maze.formats.text import has_text
from mazeladder.maze.imported import ImportedMaze
from mazeladder.maze.maze import Maze
from mazeladder.maze.sizes import side_too_long
from mazeladder.messages import tr

Array: TypeAlias = Collection[Collection[Any]]

_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def as_bitmap(array: Array) -> Bitmap:
    """Any other value is refused, since only its owner knows what a grey or a 2 means."""
    try:
        widths = {len(row) for row in array}
    except TypeError:
        widths = set()
    if len(widths) != 1 or 0 in widths:
        raise InputError(tr("An array must be rows of 0 and 1, all of the same length."))
    if max(len(array), *widths) > 2 * LONGEST_SIDE + 1:
        raise side_too_long()
    bits = bytearray()
    for number, row in enumerate(array):
        values = row.tolist() if hasattr(row, "tolist") else row
        for value in values:
            if value not in (0, 1):
                raise InputError(
                    tr(
                        "Row {row} of the array holds {value}. Only 0 and 1, or False and True, "
                        "are allowed.",
                        row=number,
                        value=quoted(repr(value)),
                    )
                )
        bits.extend(map(bool, values))
    return Bitmap(widths.pop(), len(array), bytes(bits))


def maze_in_array(array: Array, request: Request) -> ImportedMaze:
    """Its ends are found as those of a text file are."""
    across, _, walls = as_bitmap(array)
    squares = bytearray(walls)
    plan = Plan(across, squares.translate(_AS_DIGITS).decode(), "1")
    starts, ends = (chosen_square(plan, request[end] or "", end) for end in ("start", "end"))
    if not plan.gaps():  # As in mazelib, an end on an unbroken outer wall is a door.
        corners = {0, across - 1, len(squares) - across, len(squares) - 1}
        for square in set(starts + ends).intersection(plan.edge) - corners:
            squares[square] = 0
        plan = Plan(across, squares.translate(_AS_DIGITS).decode(), "1")
    with request.advising({"start": reading_options(request)["start"]}):
        maze = with_ends(plan, starts, ends)
    request.report(plan.remarks, reading_options(request))
    return maze


def as_squares(maze: Maze) -> ImportedMaze | None:
    """A square for each cell, wall and corner, or None if the maze cannot be drawn so."""
    grid = maze.grid
    if not has_text(grid.shape, bool(grid.crossings)):
        return None
    if maze.solid:  # It came as one square for each cell.
        is_open = bytearray(grid.places)
        for cell in grid.cells:
            is_open[cell] = True
        return ImportedMaze(grid.columns, grid.rows, bytes(is_open), maze.start, maze.end)
    across, down = 2 * grid.columns + 1, 2 * grid.rows + 1

    def square(cell: int) -> int:
        row, column = divmod(cell, grid.columns)
        return (2 * row + 1) * across + 2 * column + 1

    is_open = bytearray(across * down)
    for cell in grid.cells:
        is_open[square(cell)] = True
    for a, b, standing in zip(grid.first, grid.second, maze.standing, strict=True):
        is_open[(square(a) + square(b)) // 2] = not standing
    for door in maze.doors():
        if door is not None:
            column, row = (round(2 * part) for part in grid.geometry.rim_middle(door))
            is_open[row * across + column] = row in (0, down - 1) or column in (0, across - 1)
    return ImportedMaze(across, down, bytes(is_open), square(maze.start), square(maze.end))
