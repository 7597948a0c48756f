"""Lines and arcs, as a pen would draw them."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Move(NamedTuple):
    """A straight line or, with a radius, an arc of less than half a turn."""

    to: Point
    radius: float = 0
    clockwise: bool = False  # as seen, with y downwards


class Stroke(NamedTuple):
    """All that is drawn without lifting the pen."""

    start: Point
    moves: list[Move]

    def placed(self, scale: float, left: float, top: float) -> "Stroke":
        """The same stroke, enlarged and then moved."""
        x, y = self.start
        return Stroke(
            (left + x * scale, top + y * scale),
            [
                Move((left + x * scale, top + y * scale), radius * scale, clockwise)
                for (x, y), radius, clockwise in self.moves
            ],
        )


def line_through(points: Iterable[Point]) -> Stroke:
    start, *rest = points
    return Stroke(start, [Move(point) for point in rest])
