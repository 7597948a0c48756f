"""Outlines that follow a grid's own lines exactly, where stretching one would leave it ragged."""

from collections.abc import Callable

from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.circle import ring_sizes

Keeps = Callable[[int], bool]  # Is this cell in the outline?


def _rows_of(grid: Grid, top: int, middle: int, reaches: list[int]) -> Keeps:
    """Each row reaches so far to both sides of the middle, in halves of a cell's width."""

    def keeps(cell: int) -> bool:
        row, column = divmod(cell, grid.columns)
        across = 2 * column + row % 2 if grid.shape == "hex" else column
        return 0 <= row - top < len(reaches) and abs(across - middle) <= reaches[row - top]

    return keeps


def _triangle(grid: Grid) -> Keeps:
    widest = grid.columns - 1 if grid.shape == "hex" else (grid.columns - 1) // 2
    rows = min(grid.rows, widest + 1)
    top = (grid.rows - rows) // 2
    top -= (top + widest) % 2 * (top > 0)
    if (top + widest) % 2:  # The tip has to be on a cell, and a triangle there must point up.
        widest, rows = widest - 1, min(rows, widest)
    return _rows_of(grid, top, widest, list(range(rows)))


def _hexagon_of_hexagons(grid: Grid) -> Keeps:
    radius, row = (min(grid.columns, grid.rows) - 1) // 2, (grid.rows - 1) // 2
    middle = 2 * ((grid.columns - 1) // 2) + row % 2
    reaches = [2 * radius - abs(away) for away in range(-radius, radius + 1)]
    return _rows_of(grid, row - radius, middle, reaches)


def _hexagon_of_triangles(grid: Grid) -> Keeps:
    side = min(grid.rows // 2, grid.columns // 4)
    top, middle = grid.rows // 2 - side, grid.columns // 2
    middle -= (top + middle - side) % 2  # The top row begins with a triangle that points up.
    upper_half = list(range(side, 2 * side))
    return _rows_of(grid, top, middle, upper_half + upper_half[::-1])


def _round_room(grid: Grid) -> Keeps:
    room = sum(ring_sizes(max(1, (grid.rows + 2) // 4)))
    return lambda cell: cell >= room


FITTED: dict[tuple[str, object], Callable[[Grid], Keeps]] = {
    ("hex", "triangle"): _triangle,
    ("triangle", "triangle"): _triangle,
    ("hex", "hexagon"): _hexagon_of_hexagons,
    ("triangle", "hexagon"): _hexagon_of_triangles,
    ("circle", "room"): _round_room,
}
