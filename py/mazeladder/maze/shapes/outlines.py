"""The built-in masks. Links name them, so they can never change."""

from typing import NamedTuple

from mazeladder.maze.shapes.stencils import Stencil, drawn, mirrored
from mazeladder.messages import Lazy


class Outline(NamedTuple):
    label: Lazy
    covers: Stencil


def _heart(x: float, y: float) -> bool:
    x, y = abs(x) - 0.48, y + 0.48
    return x * x + y * y < 0.27 or (y > 0 and x < 0.38 - (y - 0.36) * 0.75 and x < 0.4)


def _fish(x: float, y: float) -> bool:
    in_body = (x + 0.25) * (x + 0.25) / 0.56 + y * y / 0.5 < 1
    in_eye = (x + 0.6) * (x + 0.6) + (y + 0.2) * (y + 0.2) < 0.012
    return (in_body and not in_eye) or abs(y) < x - 0.3


def _both_sides(parts: str) -> Stencil:
    return drawn(parts, is_mirrored=True)


OUTLINES = {
    "heart": Outline(Lazy("Heart"), _heart),
    "star": Outline(
        Lazy("Star"), mirrored((0, -1), (0.33, -0.4), (1, -0.24), (0.55, 0.3), (0.62, 1), (0, 0.7))
    ),
    "diamond": Outline(Lazy("Diamond"), mirrored((0, -1.05), (1.05, 0), (0, 1.05))),
    # Translators: The outline of a doughnut.
    "ring": Outline(Lazy("Ring"), lambda x, y: 0.16 < x * x + y * y < 1),
    "house": Outline(
        Lazy("House"),
        mirrored((0, -1), (1, -0.1), (0.8, -0.1), (0.8, 1), (0.2, 1), (0.2, 0.5), (0, 0.5)),
    ),
    "fish": Outline(Lazy("Fish"), _fish),
    "triangle": Outline(Lazy("Triangle"), _both_sides("-1,-10 0.5,-10 10.5,10 -1,10")),
    "hexagon": Outline(Lazy("Hexagon"), _both_sides("-1,-9 5.3,-9 10.4,0 5.3,9 -1,9")),
    "room": Outline(Lazy("Central room"), lambda x, y: max(abs(x), abs(y)) > 0.24),
    "disc": Outline(Lazy("Disc"), drawn("o 0,0 10.2,10.2")),
    "cross": Outline(Lazy("Cross"), lambda x, y: min(abs(x), abs(y)) < 0.41),
    "arrow": Outline(Lazy("Arrow"), drawn("-10,-4 0,-4 0,-10.5 10.6,0 0,10.5 0,4 -10,4")),
    "moon": Outline(Lazy("Moon"), drawn("o 1,0 11,10.2; - o 7,-2.5 7.8,7.8")),
    "cloud": Outline(
        Lazy("Cloud"),
        drawn(
            "o -6.4,1.5 3.8,3.8; o 6.6,2 3.6,3.6; o -2.8,-3.6 4,4.2; o 4.2,-2.8 3.1,3.1; "
            "o -2.4,4.6 3.2,3.2; o 3,4.6 3.2,3.2; o 0,1 7,4"
        ),
    ),
    "flower": Outline(
        Lazy("Flower"),
        _both_sides(
            "o 0,-6 3.7,4.2; o 6.3,-1.7 3.9,3.7; o 4.2,6.2 3.7,3.9; o 0,0.5 5,5; - o 0,0.4 1.8,1.8"
        ),
    ),
    "tree": Outline(
        Lazy("Tree"),
        _both_sides(
            "o 0,-6 5,4.3; o 4.5,-4 3.8,3.8; o 6,0.3 3.9,3.6; o 0,-1 6,4.5; -1,0 2,0 2,8 4,10 -1,10"
        ),
    ),
    "fir": Outline(
        Lazy("Fir tree"),
        _both_sides("-1,-10 0.5,-10 5.5,-4 3,-4 8,1 5,1 10.4,7 2,7 2,10 -1,10"),
    ),
    "apple": Outline(
        Lazy("Apple"),
        drawn(
            "o -3.6,2 6,7.8; o 3.6,2 6,7.8; -1.2,-9 1,-9 1,-3 -1.2,-3; 0,-7 2,-10 6.5,-10 4.5,-7.4"
        ),
    ),
    "mushroom": Outline(
        Lazy("Mushroom"),
        _both_sides(
            "o 0,0 10.3,10; - -1,2 11,2 11,11 -1,11; -1,0 2.8,0 4.2,9 3,10 -1,10; "
            "- o 5.2,-2.2 1.5,1.5; - o 0,-5.8 1.5,1.5"
        ),
    ),
    "cat": Outline(
        Lazy("Cat"),
        _both_sides(
            "o 0,2.2 10.2,7.9; 1.5,-4 8,-10.6 9,-10.6 9.6,1; - o 4,1 1.3,1.8; "
            "- -1,4 1.8,4 0,6.4 -1,6.4"
        ),
    ),
    "rabbit": Outline(
        Lazy("Rabbit"),
        _both_sides("o 0,4.2 8.4,6; o 4,-4.6 2.7,6; - o 3.4,3.2 1.1,1.3; - o 0,6.5 1.2,0.9"),
    ),
    "bear": Outline(
        Lazy("Bear"),
        _both_sides("o 0,1.6 9.4,8.6; o 6.6,-6.5 3.5,3.5; - o 4,0 1.3,1.3; - o 0,4.2 2.1,1.5"),
    ),
    "butterfly": Outline(
        Lazy("Butterfly"),
        _both_sides(
            "-1,-3 2,-4 5,-8.5 9,-9.5 10.3,-7 9.5,-2 6,1 -1,2; o 4.9,5.2 3.8,4.2; "
            "o 0,0 1.6,6.8; -1,0 5,0 5,3 -1,3"
        ),
    ),
    "duck": Outline(
        Lazy("Duck"),
        drawn(
            "o -3.2,-5.2 4.2,4.2; o 0.8,4.2 8.6,5.2; -10.3,-5 -6,-6 -6,-2.6 -10.3,-3.4; "
            "4,0.5 10.3,-3 9.6,4; -5,-3 0,-3 1,1 -5,1; - o -4,-6 0.9,0.9"
        ),
    ),
    "whale": Outline(
        Lazy("Whale"),
        drawn(
            "o -3.2,2.6 7,6.2; 0,0 4,1 5.6,-3 8,-3 8.4,2 5.5,6.8 -2,8.8; "
            "7,-1.5 2.6,-4.5 2.4,-8 6.6,-5.6 10.3,-8 10.3,-4.5; - o -6.3,2.5 1,1"
        ),
    ),
    "dinosaur": Outline(
        Lazy("Dinosaur"),
        drawn(
            "o 0.3,2.6 6,4.2; o -6.8,-8 3.4,2.1; -7,-8 -3.6,-8 -1.8,1 -5.8,3; "
            "4,0 7,1.5 10.3,-2 9.6,4 5,6; -5,3 -2,3 -2,10 -5,10; 2,3 5,3 5,10 2,10"
        ),
    ),
    "elephant": Outline(
        Lazy("Elephant"),
        drawn(
            "o 3,-1.2 7.2,6; o -5,-3.6 5,4.8; -10,-4 -7,-4 -7,6 -10,6; -4,0 0,0 0,9 -4,9; "
            "5,0 9,0 9,9 5,9; - o -6.4,-4.4 0.9,0.9"
        ),
    ),
    "snowman": Outline(
        Lazy("Snowman"),
        _both_sides(
            "o 0,4.8 7.6,5.5; o 0,-3 4.8,3.8; -1,-10 3,-10 3,-7.2 6,-7.2 6,-5.8 -1,-5.8; "
            "- o 2,-3.4 0.8,0.8; - o 0,2.5 0.9,0.8; - o 0,6 0.9,0.8"
        ),
    ),
    "ghost": Outline(
        Lazy("Ghost"),
        _both_sides(
            "o 0,-2 8.2,8.2; -1,-2 8.2,-2 8.2,10.4 6.6,10.4 4.2,6.4 1,10.4 -1,10.4; "
            "- o 3.2,-3 1.4,2"
        ),
    ),
    "pumpkin": Outline(
        Lazy("Pumpkin"),
        _both_sides(
            "o 3,1.8 7.2,8.2; -1,-10 1.2,-10 1.6,-5 -1,-5; - 1.8,0 4,-3.6 6.2,0; "
            "- -1,4 6,3 3.6,6.6 -1,7"
        ),
    ),
    "rocket": Outline(
        Lazy("Rocket"),
        _both_sides(
            "-1,-10.3 0.5,-10.3 3.4,-7 5,-3 5,2 8.6,6 8.6,10.3 4,7 2.2,7 2.2,9 -1,9; "
            "- o 0,-3 1.7,1.7"
        ),
    ),
    "boat": Outline(
        Lazy("Boat"),
        drawn(
            "-10.4,5 10.4,5 6.6,10 -6.6,10; -1,-10 1,-10 1,5 -1,5; 1,-10 9.6,3 1,3; "
            "-1,-7.5 -9,3 -1,3"
        ),
    ),
    "car": Outline(
        Lazy("Car"),
        drawn(
            "-10,4 -10,-0.6 -6.6,-1.6 -4,-7 4.6,-7 7.4,-1.6 10,-1 10,4; o -5.4,4.4 2.9,2.9; "
            "o 5.4,4.4 2.9,2.9; - -3.8,-2 -2.4,-5 -1,-5 -1,-2; - 1,-2 1,-5 3,-5 4.4,-2"
        ),
    ),
    "castle": Outline(
        Lazy("Castle"),
        _both_sides(
            "-1,1 10,1 10,10 -1,10; 5,2 5,-3 7.5,-7.6 10,-3 10,2; "
            "-1,-10.5 0,-10.5 3.2,-5 3.2,2 -1,2; - o 0,10 2.4,5; - o 0,-2.5 1,1.6"
        ),
    ),
    "crown": Outline(
        Lazy("Crown"), _both_sides("-1,-9 0.5,-9 4.4,-0.6 9.4,-7.4 10.3,-7.4 8,8 -1,8")
    ),
    "robot": Outline(
        Lazy("Robot"),
        _both_sides(
            "-1,-7 8,-7 8,10 -1,10; -1,-10 1,-10 1,0 -1,0; 0,-2 10,-2 10,4 0,4; "
            "- 2,-3 5,-3 5,0 2,0; - -1,4 4,4 4,6 -1,6"
        ),
    ),
}
