"""The parts that outlines are drawn from. They use only arithmetic, on which machines agree."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from mazeladder.maze.grid import Point

# Whether a point is inside, with x and y from -1 to 1, y down.
Stencil = Callable[[float, float], bool]


def mirrored(*right_half: Point) -> Stencil:
    """A shape that is the same on both sides, from the corners of one side, top to bottom."""
    return lambda x, y: _is_inside(right_half, abs(x), y)


def drawn(parts: str, is_mirrored: bool = False) -> Stencil:
    """Semicolons part the shapes, in tenths. "x,y x,y x,y" is a polygon, and "o x,y rx,ry" an oval.

    A shape after a minus sign is cut out of those before it.
    """
    shapes = [_shape(part.strip()) for part in reversed(parts.split(";"))]

    def is_inside(x: float, y: float) -> bool:
        x, y = 10 * (abs(x) if is_mirrored else x), 10 * y
        return next((is_ink for is_ink, covers in shapes if covers(x, y)), False)

    return is_inside


def _shape(text: str) -> tuple[bool, Stencil]:
    words = text.split()
    points = [(float(x), float(y)) for x, _, y in (word.partition(",") for word in words) if y]
    if "o" not in words:
        return "-" not in words, lambda x, y: _is_inside([*points, points[0]], x, y)
    (middle_x, middle_y), (across, down) = points

    def in_oval(x: float, y: float) -> bool:
        x, y = (x - middle_x) / across, (y - middle_y) / down
        return x * x + y * y < 1

    return "-" not in words, in_oval


def _is_inside(corners: Sequence[Point], x: float, y: float) -> bool:
    edges_to_the_right = sum(
        (y1 <= y) != (y2 <= y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise(corners)
    )
    return edges_to_the_right % 2 == 1
