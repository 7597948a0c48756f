"""A grid is a graph with geometry: numbered cells, numbered walls, and where they all lie."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import atan2
from typing import NamedTuple

Point = tuple[float, float]


def bearing(origin: Point, target: Point) -> float:
    """Grows clockwise, since y runs downwards."""
    return atan2(target[1] - origin[1], target[0] - origin[0])


@dataclass(frozen=True)
class Geometry:
    """Where a grid lies, with y downwards and corridors about 1 wide.

    The arrays are flat, so that a million walls reach the page in a few milliseconds.
    """

    width: float
    height: float
    corners: array[float]  # x, y of each corner
    centres: array[float]  # x, y of each cell
    wall_ends: array[int]  # two corners for each wall
    rim_ends: array[int]  # two corners for each piece of the outer wall
    rim_cells: array[int]  # the cell inside each piece of the outer wall
    outlines: array[int]  # the corners round each cell, clockwise, cell after cell
    outline_starts: array[int]  # where each cell begins in `outlines`, and then the end
    arcs: array[int]  # for each corner, where a clockwise arc round the middle leads; or empty

    @property
    def is_round(self) -> bool:
        return bool(self.arcs)

    @property
    def middle(self) -> Point:
        return self.width / 2, self.height / 2

    def is_arc(self, a: int, b: int) -> bool:
        """Whether the edge between two corners is curved."""
        return self.is_round and (self.arcs[a] == b or self.arcs[b] == a)

    def corner(self, number: int) -> Point:
        return self.corners[2 * number], self.corners[2 * number + 1]

    def centre(self, cell: int) -> Point:
        return self.centres[2 * cell], self.centres[2 * cell + 1]

    def rim_middle(self, piece: int) -> Point:
        (x1, y1), (x2, y2) = map(self.corner, self.rim_ends[2 * piece : 2 * piece + 2])
        return (x1 + x2) / 2, (y1 + y2) / 2


class Crossing(NamedTuple):
    """A cell that is a bridge, with a tunnel below it."""

    cell: int
    bridge_ends: tuple[int, int]  # cells
    tunnel_ends: tuple[int, int]
    walls: tuple[int, ...] = ()  # the bridge's two and then the tunnel's, which are all open

    @property
    def cells(self) -> tuple[int, ...]:
        return self.cell, *self.bridge_ends, *self.tunnel_ends


class Grid(ABC):
    """Wall number `w` lies between the cells `first[w]` and `second[w]`, the lower one first.

    Mazes are made by drawing wall and cell numbers, so a shape's numbering can never change.
    """

    shape: str
    columns: int
    rows: int
    places: int  # Every cell number is below this.
    cells: Sequence[int]  # in rising order
    ends: tuple[int, int]  # two cells on opposite sides
    first: array[int]
    second: array[int]
    crossings: Sequence[Crossing] = ()

    @property
    def wall_count(self) -> int:
        return len(self.first)

    @abstractmethod
    def sides(self, cell: int) -> Sequence[tuple[int, int]]:
        """Each wall of a cell, with the cell behind it, in clockwise order."""

    def wall_between(self, cell: int, other: int) -> int:
        """The wall that divides two cells which touch."""
        for wall, behind in self.sides(cell):
            if behind == other:
                return wall
        raise ValueError(f"Cells {cell} and {other} do not touch.")

    def beyond(self, wall: int, cell: int) -> int:
        """The cell on the other side of one of this cell's walls."""
        return self.second[wall] if cell == self.first[wall] else self.first[wall]

    @abstractmethod
    def _measure(self) -> Geometry: ...

    @cached_property
    def geometry(self) -> Geometry:
        return self._measure()
