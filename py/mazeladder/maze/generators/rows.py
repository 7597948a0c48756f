"""For algorithms that work in the rows and columns of a whole square grid."""

from mazeladder.maze.grid import Grid


def wall_between(grid: Grid, cell: int, other: int) -> int:
    """The wall that divides two cells which touch."""
    for wall, behind in grid.sides(cell):
        if behind == other:
            return wall
    raise ValueError(f"Cells {cell} and {other} do not touch.")
