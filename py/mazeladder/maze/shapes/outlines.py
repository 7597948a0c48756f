"""The built-in masks. Each says whether a point is inside, with x and y from -1 to 1, y down.

Links name them, so they can never change. They use only arithmetic, on which machines agree.
"""

from collections.abc import Callable
from itertools import pairwise

from mazeladder.maze.grid import Point
from mazeladder.messages import Lazy

Outline = Callable[[float, float], bool]


def _mirrored(*right_half: Point) -> Outline:
    """A shape that is the same on both sides, from the corners of one side, top to bottom."""

    def is_inside(x: float, y: float) -> bool:
        edges_to_the_right = sum(
            (y1 <= y) != (y2 <= y) and abs(x) < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise(right_half)
        )
        return edges_to_the_right % 2 == 1

    return is_inside


def _heart(x: float, y: float) -> bool:
    x, y = abs(x) - 0.48, y + 0.48
    return x * x + y * y < 0.27 or (y > 0 and x < 0.38 - (y - 0.36) * 0.75 and x < 0.4)


def _fish(x: float, y: float) -> bool:
    in_body = (x + 0.25) * (x + 0.25) / 0.56 + y * y / 0.5 < 1
    in_eye = (x + 0.6) * (x + 0.6) + (y + 0.2) * (y + 0.2) < 0.012
    return (in_body and not in_eye) or abs(y) < x - 0.3


OUTLINES: dict[str, Outline] = {
    "heart": _heart,
    "star": _mirrored((0, -1), (0.33, -0.4), (1, -0.24), (0.55, 0.3), (0.62, 1), (0, 0.7)),
    "diamond": _mirrored((0, -1.05), (1.05, 0), (0, 1.05)),
    "ring": lambda x, y: 0.16 < x * x + y * y < 1,
    "house": _mirrored((0, -1), (1, -0.1), (0.8, -0.1), (0.8, 1), (0.2, 1), (0.2, 0.5), (0, 0.5)),
    "fish": _fish,
}


OUTLINE_LABELS = {
    "heart": Lazy("Heart"),
    "star": Lazy("Star"),
    "diamond": Lazy("Diamond"),
    # Translators: The outline of a doughnut.
    "ring": Lazy("Ring"),
    "house": Lazy("House"),
    "fish": Lazy("Fish"),
}
