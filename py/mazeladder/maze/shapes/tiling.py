"""A grid of any cells, worked out from their outlines: two cells that share an edge have a wall."""

from __future__ import annotations

from array import array
from collections.abc import Generator, Iterable, Sequence
from typing import NamedTuple

from mazeladder.jobs import Job, in_slices
from mazeladder.maze.grid import Geometry, Grid, Point
from mazeladder.messages import tr


class Tiles(NamedTuple):
    shape: str
    columns: int
    rows: int
    size: Point
    corners: Iterable[float]  # x, y of each corner
    centres: Iterable[float]  # x, y of each cell
    outlines: Iterable[Sequence[int]]  # clockwise; empty for a cell that is left out
    arcs: Iterable[int] = ()  # as in Geometry


class TiledGrid(Grid):
    """Walls are numbered in the order in which their second cell's outline meets them."""

    def __init__(self, tiles: Tiles) -> None:
        self.shape, self.columns, self.rows = tiles.shape, tiles.columns, tiles.rows
        self.first, self.second = array("i"), array("i")
        self._edge_walls = array("i")  # beside `outlines`: each edge's wall, or -1 on the rim
        self._geometry = Geometry(
            *tiles.size,
            corners=array("f", tiles.corners),
            centres=array("f", tiles.centres),
            wall_ends=array("i"),
            rim_ends=array("i"),
            rim_cells=array("i"),
            outlines=array("i"),
            outline_starts=array("i", [0]),
            arcs=array("i", tiles.arcs),
        )
        self.places = len(self._geometry.centres) // 2

    def sides(self, cell: int) -> list[tuple[int, int]]:
        starts, first, second = self._geometry.outline_starts, self.first, self.second
        walls = self._edge_walls[starts[cell] : starts[cell + 1]]
        return [(wall, first[wall] + second[wall] - cell) for wall in walls if wall >= 0]

    def _measure(self) -> Geometry:
        return self._geometry

    def lay(self, outlines: Iterable[Sequence[int]]) -> Generator[None, None, None]:
        geometry, edge_walls, cells = self._geometry, self._edge_walls, array("i")
        # A neighbour goes along the same edge the other way, and the two are then a wall.
        lone_edges: dict[tuple[int, int], tuple[int, int]] = {}
        for cell, outline in enumerate(outlines):
            if outline:
                cells.append(cell)
            for a, b in zip(outline, [*outline[1:], *outline[:1]], strict=True):
                twin = lone_edges.pop((b, a), None)
                if twin is None:
                    lone_edges[a, b] = cell, len(edge_walls)
                    edge_walls.append(-1)
                else:
                    edge_walls[twin[1]] = len(self.first)
                    edge_walls.append(len(self.first))
                    self.first.append(twin[0])
                    self.second.append(cell)
                    geometry.wall_ends.extend((b, a))
            geometry.outlines.extend(outline)
            geometry.outline_starts.append(len(edge_walls))
            yield
        for edge, (cell, _) in lone_edges.items():
            geometry.rim_ends.extend(edge)
            geometry.rim_cells.append(cell)
        self.cells = cells


def tiled_grid(tiles: Tiles) -> Job[TiledGrid]:
    grid = TiledGrid(tiles)
    yield from in_slices(grid.lay(tiles.outlines), tr("Laying out the cells"), grid.places)
    grid.ends = grid.cells[0], grid.cells[-1]
    return grid
