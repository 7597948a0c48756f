"""A grid of squares, seen as blocks of two cells by two."""

from collections.abc import Iterator, Sequence

from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.square import SquareGrid

_UP, _RIGHT, _DOWN, _LEFT = range(4)


class Blocks:
    def __init__(self, cells: Grid) -> None:
        self.cells, self.grid = cells, SquareGrid(cells.columns // 2, cells.rows // 2)
        down = self.grid.columns
        self._directions = {-down: _UP, 1: _RIGHT, down: _DOWN, -1: _LEFT}
        self.runs_across = cells.columns > cells.rows  # The ends are on the shorter sides.
        self._entrance, self._last_step = (_LEFT, 1) if self.runs_across else (_UP, down)

    def corners(self, block: int) -> tuple[int, int, int, int]:
        """Its cells, clockwise from the top left."""
        row, column = divmod(block, self.grid.columns)
        first, down = 2 * (row * self.cells.columns + column), self.cells.columns
        return first, first + 1, first + down + 1, first + down

    def inner_walls(self, block: int) -> list[int]:
        return [self.cells.wall_between(*self._side(block, way)) for way in range(4)]

    def between(self, a: int, b: int) -> tuple[list[int], list[int]]:
        """Of two neighbours, the inner walls along their border, and the two walls across it."""
        ours = self._side(a, self._directions[b - a])
        theirs = self._side(b, self._directions[a - b])[::-1]
        wall = self.cells.wall_between
        return [wall(*ours), wall(*theirs)], list(map(wall, ours, theirs))

    def ends(self, spine: Sequence[int]) -> tuple[int, int]:
        return self._way_in(spine[0], self._entrance), self._way_out(
            spine[-1], self._directions[self._last_step]
        )

    def thread(self, spine: Sequence[int]) -> Iterator[tuple[int, int, list[int]]]:
        """For each block of a way from end to end, the wall to build and any to remove.

        As on a chessboard, the way comes in on a white cell and leaves from a black one. With a
        wall between those two, it has to go round the other two.
        """
        came_from, last_cell = self._entrance, -1
        for block, after in zip(spine, [*spine[1:], spine[-1] + self._last_step], strict=True):
            onward = self._directions[after - block]
            way_in, way_out = self._way_in(block, came_from), self._way_out(block, onward)
            opened = [] if last_cell < 0 else [self.cells.wall_between(last_cell, way_in)]
            yield block, self.cells.wall_between(way_in, way_out), opened
            came_from, last_cell = (onward + 2) % 4, way_out

    def _side(self, block: int, way: int) -> tuple[int, int]:
        corners = self.corners(block)
        return corners[way], corners[(way + 1) % 4]

    def _way_in(self, block: int, side: int) -> int:
        return self._side(block, side)[1 - side % 2]

    def _way_out(self, block: int, side: int) -> int:
        return self._side(block, side)[side % 2]
