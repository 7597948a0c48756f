"""A grid with only some of another grid's cells. They keep their numbers."""

from collections.abc import Sequence

from mazeladder.jobs import Job
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.tiling import Tiles, tiled_grid


def masked_grid(whole: Grid, keep_flags: Sequence[int]) -> Job[Grid]:
    """At least one cell must be kept. The ends are those nearest top left and bottom right."""
    geometry = whole.geometry
    starts = geometry.outline_starts
    outlines = (
        geometry.outlines[starts[cell] : starts[cell + 1]] if kept else ()
        for cell, kept in enumerate(keep_flags)
    )
    size = geometry.width, geometry.height
    grid = yield from tiled_grid(
        Tiles(
            whole.shape,
            whole.columns,
            whole.rows,
            size,
            geometry.corners,
            geometry.centres,
            outlines,
            geometry.arcs,
        )
    )

    def along_diagonal(cell: int) -> tuple[float, int]:
        return round(sum(geometry.centre(cell)), 2), cell

    grid.ends = min(grid.cells, key=along_diagonal), max(grid.cells, key=along_diagonal)
    return grid
