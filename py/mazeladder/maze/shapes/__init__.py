"""The table of shapes."""

from collections.abc import Callable
from operator import mul
from typing import NamedTuple

from mazeladder.jobs import Job
from mazeladder.limits import MOST_OTHER_CELLS, MOST_SQUARE_CELLS
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes import hex, triangle
from mazeladder.maze.shapes.circle import circle_grid, ring_sizes
from mazeladder.maze.shapes.square import square_grid
from mazeladder.messages import Lazy, plural, tr


class Shape(NamedTuple):
    label: Lazy
    describe: Callable[[int, int], str]  # from columns and rows
    make_grid: Callable[[int, int], Job[Grid]]  # likewise
    most_cells: int = MOST_OTHER_CELLS
    default_size: str = "20x20"
    cell_aspect: float = 1  # a column's width over a row's height
    fewest_columns: int = 1  # Any fewer would fall into separate pieces.
    has_rings: bool = False  # Its size is one number.
    count_cells: Callable[[int, int], int] = mul


SHAPES = {
    "square": Shape(
        Lazy("Squares"),
        lambda across, down: tr(
            "A maze of squares, {across} across and {down} down.", across=across, down=down
        ),
        square_grid,
        MOST_SQUARE_CELLS,
    ),
    "hex": Shape(
        Lazy("Hexagons"),
        lambda across, down: tr(
            "A maze of hexagons, {across} across and {down} down.", across=across, down=down
        ),
        hex.hex_grid,
        cell_aspect=1 / hex.ROW_HEIGHT,
    ),
    "triangle": Shape(
        Lazy("Triangles"),
        lambda across, down: tr(
            "A maze of triangles, {across} across and {down} down.", across=across, down=down
        ),
        triangle.triangle_grid,
        cell_aspect=triangle.COLUMN_WIDTH / triangle.ROW_HEIGHT,
        fewest_columns=2,
    ),
    "circle": Shape(
        Lazy("Circle"),
        lambda rings, _: plural(
            "A round maze with {count} ring.", "A round maze with {count} rings.", rings
        ),
        circle_grid,
        default_size="10",
        has_rings=True,
        count_cells=lambda rings, _: sum(ring_sizes(rings)),
    ),
}
