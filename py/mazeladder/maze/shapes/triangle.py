"""Triangles, numbered row by row. The first points up, and they take turns from there."""

from mazeladder.jobs import Job
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.tiling import Tiles, tiled_grid

COLUMN_WIDTH = 0.75  # half a side
ROW_HEIGHT = 1.299038105676658


def triangle_grid(columns: int, rows: int) -> Job[Grid]:
    across = columns + 2  # places for a corner on each line between two rows

    def outline(row: int, column: int) -> tuple[int, ...]:
        top = row * across + column
        bottom = top + across
        return (top, top + 2, bottom + 1) if (row + column) % 2 else (top + 1, bottom + 2, bottom)

    corners = (
        coordinate
        for line in range(rows + 1)
        for x in range(across)
        for coordinate in (x * COLUMN_WIDTH, line * ROW_HEIGHT)
    )
    centres = (
        coordinate
        for row in range(rows)
        for x in range(columns)
        for coordinate in ((x + 1) * COLUMN_WIDTH, (row + (2 - (row + x) % 2) / 3) * ROW_HEIGHT)
    )
    outlines = (outline(row, column) for row in range(rows) for column in range(columns))
    size = (columns + 1) * COLUMN_WIDTH, rows * ROW_HEIGHT
    return tiled_grid(Tiles("triangle", columns, rows, size, corners, centres, outlines))
