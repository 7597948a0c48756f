"""Hexagons with a point at the top, numbered row by row. Odd rows sit half a cell to the right."""

from mazeladder.jobs import Job
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.tiling import Tiles, tiled_grid

_SIDE = 0.5773502691896258  # of a hexagon that is 1 wide
ROW_HEIGHT = 1.5 * _SIDE


def hex_grid(columns: int, rows: int) -> Job[Grid]:
    across = 2 * columns + 2  # corners on each zigzag line between two rows

    def outline(row: int, column: int) -> tuple[int, ...]:
        top = row * across + 2 * column + row % 2
        bottom = top + across
        return top, top + 1, top + 2, bottom + 2, bottom + 1, bottom

    corners = (
        coordinate
        for line in range(rows + 1)
        for x in range(across)
        for coordinate in (x / 2, line * ROW_HEIGHT + (x + line + 1) % 2 * _SIDE / 2)
    )
    centres = (
        coordinate
        for row in range(rows)
        for column in range(columns)
        for coordinate in (column + (1 + row % 2) / 2, row * ROW_HEIGHT + _SIDE)
    )
    outlines = (outline(row, column) for row in range(rows) for column in range(columns))
    size = columns + (rows > 1) / 2, rows * ROW_HEIGHT + _SIDE / 2
    return tiled_grid(Tiles("hex", columns, rows, size, corners, centres, outlines))
