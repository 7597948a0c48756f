"""The order in which a maze's strokes are painted, and how wide. SVG and paper share it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mazeladder.maze.formats.strokes import Strokes
from mazeladder.maze.formats.tracing import between
from mazeladder.maze.looks import RAIL, SHADOW, VERGE
from mazeladder.paper.strokes import Cap, Point, Stroke, line_through

Paint = Literal["wall", "path", "hedge", "route"]


class Layer(NamedTuple):
    group: str
    paint: Paint
    strokes: list[Stroke]
    width: float  # in cells
    cap: Cap = "round"


def wall_layers(strokes: Strokes, wall: float) -> Iterator[Layer]:
    """With walls this thick. The solution of a hidden picture is among them, as shading."""
    style = strokes.style
    shading = strokes.solution if strokes.draws_picture else []
    floor = style.corridor
    if not floor:
        yield Layer("solution", "route", shading, 1, "square")
        yield Layer("walls", "wall", strokes.walls, wall)
        return
    yield Layer("ground", "hedge", strokes.ground, 2 * VERGE)
    # A corridor is a wide line of ink, with a narrower line of floor along it.
    yield Layer("walls", "wall", strokes.walls, floor + 2 * wall)
    yield Layer("walls", "wall", strokes.doorways, floor + 2 * wall, "butt")
    yield Layer("floor", "path", strokes.walls, floor)
    yield Layer("floor", "path", [_longer(each) for each in strokes.doorways], floor, "butt")
    yield Layer("solution", "route", shading, floor)

    def beside_bridges(out: float, length: float) -> list[Stroke]:
        both_ways = (ends for a, b in strokes.bridges for ends in ((a, b), (b, a)))
        return [_beside(*ends, floor / 2 + out, length) for ends in both_ways]

    yield Layer("bridges", "hedge", beside_bridges(wall + SHADOW / 2, floor), SHADOW, "butt")
    yield Layer("bridges", "wall", beside_bridges(RAIL * wall / 2, 1), RAIL * wall)


def _beside(one_end: Point, other: Point, out: float, length: float) -> Stroke:
    x, y = between(one_end, other, 0.5)
    dx, dy = other[0] - x, other[1] - y
    return line_through(
        (x + along * dx - out * dy, y + along * dy + out * dx)
        for along in (-length / 2, length / 2)
    )


def _longer(doorway: Stroke) -> Stroke:
    """Or a hairline of ink would shut the door."""
    (x, y), (end_x, end_y) = doorway.points()
    return line_through([(x, y), (end_x + (end_x - x) / 20, end_y + (end_y - y) / 20)])
