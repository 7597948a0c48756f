"""Lines and arcs, as a pen would draw them."""

from collections.abc import Callable, Iterable
from math import cos, sin, tau
from typing import Literal, NamedTuple

Point = tuple[float, float]
Cap = Literal["round", "square", "butt"]  # Square ends go with square corners.


class Move(NamedTuple):
    """A straight line, an arc of less than half a turn, or a curve that cuts a corner."""

    to: Point
    radius: float = 0
    clockwise: bool = False  # as seen, with y downwards
    corner: Point | None = None


class Stroke(NamedTuple):
    """All that is drawn without lifting the pen."""

    start: Point
    moves: list[Move]

    def placed(self, scale: float, left: float, top: float) -> "Stroke":
        """The same stroke, enlarged and then moved."""
        return self.mapped(lambda point: (left + point[0] * scale, top + point[1] * scale), scale)

    def mapped(self, change: Callable[[Point], Point], scale: float = 1) -> "Stroke":
        moves = [
            Move(change(to), radius * scale, clockwise, corner and change(corner))
            for to, radius, clockwise, corner in self.moves
        ]
        return Stroke(change(self.start), moves)

    def points(self) -> list[Point]:
        return [self.start, *(move.to for move in self.moves)]


def line_through(points: Iterable[Point]) -> Stroke:
    start, *rest = points
    return Stroke(start, [Move(point) for point in rest])


def around(centre: Point, radius: float, turns: float) -> Point:
    """Clockwise from the top."""
    return centre[0] + radius * sin(tau * turns), centre[1] - radius * cos(tau * turns)


def star(centre: Point, radius: float) -> Stroke:
    return line_through(
        around(centre, radius * (0.43 if tip % 2 else 1), tip / 10) for tip in range(11)
    )
