"""The table of shapes."""

from collections.abc import Callable
from typing import NamedTuple

from mazeladder.limits import MOST_SQUARE_CELLS
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.square import SquareGrid


class Shape(NamedTuple):
    label: str
    make_grid: Callable[[int, int], Grid]  # from columns and rows
    default_size: str
    most_cells: int


SHAPES = {
    "square": Shape("Squares", SquareGrid, "20x20", MOST_SQUARE_CELLS),
}
