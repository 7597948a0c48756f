"""A grid of squares in which some cells are bridges. A tunnel is a wall like any other, but the
two cells that it lies between do not touch."""

from __future__ import annotations

from array import array
from collections.abc import Generator, Sequence
from dataclasses import replace

from mazeladder.chance import Chance
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import Job, in_slices
from mazeladder.maze.grid import Crossing, Geometry, Grid
from mazeladder.messages import tr


class WovenGrid(Grid):
    """The flat grid's walls come first, less those along the bridges, and then the tunnels."""

    def __init__(self, flat: Grid, crossings: Sequence[Crossing]) -> None:
        self.flat, self.shape, self.columns, self.rows = flat, flat.shape, flat.columns, flat.rows
        self.places, self.cells, self.ends = flat.places, flat.cells, flat.ends
        rails = {
            flat.wall_between(each.cell, end) for each in crossings for end in each.tunnel_ends
        }
        self._kept = [wall for wall in range(flat.wall_count) if wall not in rails]
        self.first = array("i", [flat.first[wall] for wall in self._kept])
        self.second = array("i", [flat.second[wall] for wall in self._kept])
        self._numbers = numbers = array("i", [0]) * flat.wall_count  # ours, for each of the flat's
        for number, wall in enumerate(self._kept):
            numbers[wall] = number
        self.crossings = numbered = list[Crossing]()
        for crossing in crossings:
            cell, bridge_ends, (one, other), _ = crossing
            walls = [numbers[flat.wall_between(cell, end)] for end in bridge_ends]
            numbered.append(crossing._replace(walls=(*walls, self.wall_count)))
            for end in (one, other):
                numbers[flat.wall_between(cell, end)] = self.wall_count
            self.first.append(one)
            self.second.append(other)

    def sides(self, cell: int) -> list[tuple[int, int]]:
        first, second = self.first, self.second
        walls = [self._numbers[wall] for wall, _ in self.flat.sides(cell)]
        return [
            (wall, first[wall] + second[wall] - cell)
            for wall in walls
            if cell in (first[wall], second[wall])  # From a bridge there is no way into its tunnel.
        ]

    def _measure(self) -> Geometry:
        """A tunnel's wall lies under the middle of its bridge."""
        flat = self.flat.geometry
        corners = flat.corners[:]
        wall_ends = array(
            "i", [flat.wall_ends[2 * wall + at] for wall in self._kept for at in (0, 1)]
        )
        for crossing in self.crossings:
            x, y = flat.centre(crossing.cell)
            for end_x, end_y in map(flat.centre, crossing.bridge_ends):
                wall_ends.append(len(corners) // 2)
                corners.extend(((x + end_x) / 2, (y + end_y) / 2))
        return replace(flat, corners=corners, wall_ends=wall_ends)


def woven_grid(flat: Grid, chance: Chance, percent: int, ends: Sequence[int]) -> Job[Grid]:
    """With this share of the crossings that there is room for. An end is never on a bridge."""
    room = yield from in_slices(_find_room(flat, chance), tr("Placing bridges"), len(flat.cells))
    wanted = room[: (len(room) * percent + 99) // 100]  # rounded up
    return WovenGrid(flat, sorted(each for each in wanted if each.cell not in ends))


def _find_room(grid: Grid, chance: Chance) -> Generator[None, None, list[Crossing]]:
    """No two bridges touch, and together they make no loop."""
    joined, bridges, room = DisjointSets(grid.places), set[int](), []
    for index in chance.shuffled(len(grid.cells)):
        yield
        cell = grid.cells[index]
        around = sorted(other for _, other in grid.sides(cell))
        if len(around) < 4 or not bridges.isdisjoint(around):
            continue
        above, left, right, below = around
        if not all(_goes_both_ways(grid, end) for end in (above, below)):
            continue  # With a corner missing, a bridge could cut the maze in two.
        over, under = (above, below), (left, right)
        if chance.heads():
            over, under = under, over
        bridge, tunnel = {joined.find(end) for end in over}, {joined.find(end) for end in under}
        if len(bridge) == len(tunnel) == 2 and bridge != tunnel:
            for a, b in ((cell, over[0]), (cell, over[1]), under):
                joined.union(a, b)
            bridges.add(cell)
            room.append(Crossing(cell, over, under))
    return room


def _goes_both_ways(grid: Grid, cell: int) -> bool:
    return {cell - 1, cell + 1} <= {other for _, other in grid.sides(cell)}
