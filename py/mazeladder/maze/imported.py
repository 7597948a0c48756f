"""A maze that came from a file, kept as the file's own squares."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.limits import LONGEST_SIDE, MOST_SQUARE_CELLS
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.grid import Grid
from mazeladder.maze.maze import Maze
from mazeladder.maze.shapes.masked import masked_grid
from mazeladder.maze.shapes.square import SquareGrid
from mazeladder.maze.sizes import check_cell_count, side_too_long
from mazeladder.messages import plural, tr

_MOST_SQUARES = 5 * MOST_SQUARE_CELLS  # With its walls, a cell takes a little over four.
_FLIP = bytes.maketrans(b"\0\1", b"\1\0")


@dataclass(frozen=True)
class ImportedMaze:
    """Squares are numbered row by row from 0."""

    across: int
    down: int
    is_open: bytes  # a 0 or a 1 for each square
    start: int
    end: int

    def __post_init__(self) -> None:
        if max(self.columns, self.rows) > LONGEST_SIDE:
            raise side_too_long()
        check_cell_count(self.columns * self.rows, MOST_SQUARE_CELLS)

    @classmethod
    def from_field(cls, text: str) -> Self:
        damaged = InputError(tr("This link is damaged: its maze is cut short or changed."), "drawn")
        match = re.fullmatch(
            r"([0-9]{1,9})\.([0-9]{1,9})\.(([0-9]{1,9})x([0-9]{1,9})\..+)", text.strip()
        )
        if not match:
            raise damaged
        start, end = int(match[1]), int(match[2])
        if int(match[4]) * int(match[5]) > _MOST_SQUARES:
            raise InputError(
                plural(
                    "That maze is too big. The limit is {count:,} cell.",
                    "That maze is too big. The limit is {count:,} cells.",
                    MOST_SQUARE_CELLS,
                ),
                "drawn",
            )
        try:
            across, down, is_open = Bitmap.unpack(match[3], "drawn", _MOST_SQUARES)
        except InputError:
            raise damaged from None
        if start == end or max(start, end) >= len(is_open) or not is_open[start] & is_open[end]:
            raise damaged
        return cls(across, down, is_open, start, end)

    def to_field(self) -> str:
        return f"{self.start}.{self.end}.{Bitmap(self.across, self.down, self.is_open).pack()}"

    @property
    def columns(self) -> int:
        return self.across // 2 if self._has_thin_walls else self.across

    @property
    def rows(self) -> int:
        return self.down // 2 if self._has_thin_walls else self.down

    def neighbors(self, square: int) -> list[int]:
        """The open squares above, right, below and left."""
        across, is_open = self.across, self.is_open
        row, column = divmod(square, across)
        steps = (
            (row > 0, square - across),
            (column < across - 1, square + 1),
            (row < self.down - 1, square + across),
            (column > 0, square - 1),
        )
        return [other for inside, other in steps if inside and is_open[other]]

    def build(self) -> Job[Maze]:
        return self._build_thin() if self._has_thin_walls else self._build_solid()

    @cached_property
    def _has_thin_walls(self) -> bool:
        """Whether cells lie on the odd rows and columns, with only walls and passages between."""
        if self.across % 2 == 0 or self.down % 2 == 0 or min(self.across, self.down) < 3:
            return False
        if any(1 in self._row(row)[::2] for row in range(0, self.down, 2)):
            return False  # A corner post is missing.
        ends = self._cell_at(self.start), self._cell_at(self.end)
        return None not in ends and ends[0] != ends[1] and not any(self._blind_passages())

    def _blind_passages(self) -> Iterator[int]:
        """For each row of cells, the bits of passages that lead into a cell that is a wall."""
        for row in range(1, self.down, 2):
            above, here, below = (self._row(row + step) for step in (-1, 0, 1))
            walled = int.from_bytes(here[1::2].translate(_FLIP))
            for side in (above[1::2], below[1::2], here[:-1:2], here[2::2]):
                yield walled & int.from_bytes(side)

    def _row(self, row: int) -> bytes:
        return self.is_open[row * self.across : (row + 1) * self.across]

    def _cell_at(self, square: int) -> int | None:
        """The cell on a square, or just inside it if it is a door."""
        row, column = divmod(square, self.across)
        row, column = min(max(row, 1), self.down - 2), min(max(column, 1), self.across - 2)
        return row // 2 * (self.across // 2) + column // 2 if row % 2 and column % 2 else None

    def _grid_of(self, keep_flags: bytes) -> Job[Grid]:
        whole = SquareGrid(self.columns, self.rows)
        return (yield from masked_grid(whole, keep_flags)) if 0 in keep_flags else whole

    def _build_thin(self) -> Job[Maze]:
        cells = b"".join(self._row(row)[1::2] for row in range(1, self.down, 2))
        maze = Maze((yield from self._grid_of(cells)))
        columns, across, is_open = self.columns, self.across, self.is_open
        maze.standing = bytearray(
            not is_open[(a // columns + b // columns + 1) * across + a % columns + b % columns + 1]
            for a, b in zip(maze.grid.first, maze.grid.second, strict=True)
        )
        start, end = self._cell_at(self.start), self._cell_at(self.end)
        assert start is not None and end is not None
        maze.start, maze.end = start, end
        maze.given_doors = self._door(maze, self.start, min), self._door(maze, self.end, max)
        return maze

    def _door(self, maze: Maze, square: int, pick: Callable[..., int]) -> int | None:
        """The piece of outer wall that is open at an end: under it, or else beside its cell."""
        geometry, inside, gaps = maze.grid.geometry, self._cell_at(square), {}
        for piece, cell in enumerate(geometry.rim_cells):
            if cell == inside:
                column, row = (round(2 * part) for part in geometry.rim_middle(piece))
                if self.is_open[gap := row * self.across + column]:
                    gaps[gap] = piece
        return gaps.get(square if square in gaps else pick(gaps, default=-1))

    def _build_solid(self) -> Job[Maze]:
        maze = Maze((yield from self._grid_of(self.is_open)))
        maze.standing = bytearray(maze.grid.wall_count)
        maze.start, maze.end, maze.solid = self.start, self.end, True
        return maze
