"""How long a random walk will take on a grid, so that a hopeless one is refused at once."""

from mazeladder.errors import InputError
from mazeladder.limits import LONGEST_WALKED_CORRIDOR
from mazeladder.maze.grid import Grid
from mazeladder.messages import Lazy, plural

_MOVES_A_CELL_IN_THE_OPEN = 25  # No whole rectangle needs more.


def needs_a_walk(grid: Grid) -> bool:
    """A grid with no loops has only one maze, and any algorithm finds it."""
    return grid.wall_count >= len(grid.cells)


def moves_to_cross(grid: Grid) -> float:
    """Roughly: n² for a corridor of n cells, and far fewer where there is room to pass.

    A walk behaves like an electric current. It takes as many moves as there are walls, times the
    resistance, and a ring of w ways onward has a resistance of 1/w.
    """
    farthest, _ = _spread(grid, grid.cells[0])
    return grid.wall_count * _spread(grid, farthest)[1]


def check_walkable(grid: Grid, algorithm: Lazy) -> None:
    allowed = LONGEST_WALKED_CORRIDOR**2 + _MOVES_A_CELL_IN_THE_OPEN * len(grid.cells)
    if moves_to_cross(grid) > allowed:
        raise InputError(
            plural(
                "This outline is too long and narrow for {algorithm}, which wanders at random. "
                "The limit is as long a way as a corridor of {count:,} cell. Make it smaller, or "
                "choose another way to make it.",
                "This outline is too long and narrow for {algorithm}, which wanders at random. "
                "The limit is as long a way as a corridor of {count:,} cells. Make it smaller, or "
                "choose another way to make it.",
                LONGEST_WALKED_CORRIDOR,
                algorithm=algorithm,
            ),
            "algo",
        )


def _spread(grid: Grid, start: int) -> tuple[int, float]:
    """The farthest cell from the start, and the resistance on the way there."""
    inner: set[int] = set()
    ring, resistance = {start}, 0.0
    while True:
        ways = [c for cell in ring for _, c in grid.sides(cell) if c not in ring and c not in inner]
        if not ways:
            return min(ring), resistance
        inner, ring, resistance = ring, set(ways), resistance + 1 / len(ways)
