"""What shows a maze's two ends: arrows, a ring and a star, or a theme's pictures."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from mazeladder.maze.formats.tracing import Network, between
from mazeladder.maze.grid import Geometry, Point
from mazeladder.maze.maze import Maze
from mazeladder.maze.themes import THEMES
from mazeladder.paper.marks import Picture
from mazeladder.paper.strokes import Move, Stroke, around, line_through, star

_SMALLEST = 0.7  # of the sides of a picture outside the maze
_REACH = 0.58  # of a picture from its middle, as a share of its side


class End(NamedTuple):
    centre: Point  # of its cell
    door: Point | None

    def at(self, out: float, aside: float = 0) -> Point:
        """A point outside the door."""
        assert self.door
        (x, y), length = self.door, dist(self.centre, self.door)
        out_x, out_y = (x - self.centre[0]) / length, (y - self.centre[1]) / length
        return x + out * out_x - aside * out_y, y + out * out_y + aside * out_x


class EndPicture(NamedTuple):
    name: str
    middle: Point
    side: float

    def placed(self, scale: float, left: float, top: float) -> Picture:
        (x, y), side = self.middle, self.side
        corner = left + (x - side / 2) * scale, top + (y - side / 2) * scale
        return Picture(*corner, side * scale, self.name, "themes")


def corner_network(geometry: Geometry) -> Network:
    return Network(geometry.corner, geometry.is_arc, geometry.middle)


def ends_of(maze: Maze) -> list[End]:
    geometry = maze.grid.geometry

    def middle(door: int) -> Point:
        a, b = geometry.rim_ends[2 * door : 2 * door + 2]
        return corner_network(geometry).part_way(a, b, inf)

    return [
        End(geometry.centre(cell), None if door is None else middle(door))
        for cell, door in zip((maze.start, maze.end), maze.doors(), strict=True)
    ]


def end_pictures(maze: Maze, theme: str) -> list[EndPicture]:
    """Outside each door, as large as there is room for; or else in the cell."""
    if theme not in THEMES:
        return []
    pictures: list[EndPicture] = []
    names, cells = (theme, THEMES[theme].goal), (maze.start, maze.end)
    for name, cell, end in zip(names, cells, ends_of(maze), strict=True):
        places = _places_outside(name, end, maze.grid.geometry) if end.door else iter(())
        clear = (place for place in places if _is_clear(place, maze.grid.geometry, pictures))
        pictures.append(
            next(clear, EndPicture(name, end.centre, _room_in(maze.grid.geometry, cell)))
        )
    return pictures


def end_marks(start: End, end: End, pictures: list[EndPicture]) -> Iterator[Stroke]:
    """With pictures, the arrows lie in the doorways."""
    if not pictures:
        yield from _arrow(start, 0.85, 0.2) if start.door else [_ring(start.centre)]
        yield from _arrow(end, 0.2, 0.85) if end.door else [star(end.centre, 0.3)]
        return
    if pictures[0].middle != start.centre:
        yield from _arrow(start, -0.05, -0.5)
    if pictures[1].middle != end.centre:
        yield from _arrow(end, -0.5, -0.05)


def _room_in(geometry: Geometry, cell: int) -> float:
    corners = geometry.outlines[geometry.outline_starts[cell] : geometry.outline_starts[cell + 1]]
    edges = pairwise(map(geometry.corner, [*corners, corners[0]]))
    return 1.45 * min(dist(geometry.centre(cell), between(a, b, 0.5)) for a, b in edges)


def _places_outside(name: str, end: End, geometry: Geometry) -> Iterator[EndPicture]:
    width, height = geometry.width, geometry.height
    door_x, door_y = end.at(0)
    side = 0.75 + 0.085 * max(width, height)
    while side > _SMALLEST:
        if _leads_to_a_room(end, geometry):
            yield EndPicture(name, geometry.middle, side)
        if not 1 < door_y < height - 1:  # Above or below, it need not make the page wider.
            clear = -_REACH * side - 0.1 if door_y <= 1 else height + _REACH * side + 0.1
            within = min(max(door_x, side / 2), width - side / 2), clear
            yield EndPicture(name, between((door_x, clear), within, 0.7), side)
        yield EndPicture(name, end.at(_REACH * side + 0.1), side)
        side *= 0.85


def _leads_to_a_room(end: End, geometry: Geometry) -> bool:
    """Whether the door faces the maze's middle, and no wall is much nearer to it."""
    middle = geometry.middle
    away = dist(end.at(0), middle)
    return dist(end.at(0.2), middle) < away - 0.1 and all(
        dist(geometry.corner(corner), middle) > away - 0.6 for corner in geometry.rim_ends
    )


def _is_clear(place: EndPicture, geometry: Geometry, others: list[EndPicture]) -> bool:
    reach = _REACH * place.side
    return all(
        dist(place.middle, geometry.corner(corner)) > reach for corner in geometry.rim_ends
    ) and all(dist(place.middle, other.middle) > reach + other.side / 2 for other in others)


def _arrow(end: End, tail: float, tip: float) -> list[Stroke]:
    neck, spread = tip + (tail - tip) * 5 / 13, abs(tail - tip) * 22 / 65
    return [
        line_through([end.at(tail), end.at(tip)]),
        line_through([end.at(neck, -spread), end.at(tip), end.at(neck, spread)]),
    ]


def _ring(centre: Point, radius: float = 0.22) -> Stroke:
    quarters = [around(centre, radius, quarter / 4) for quarter in range(5)]
    return Stroke(quarters[0], [Move(point, radius, clockwise=True) for point in quarters[1:]])
