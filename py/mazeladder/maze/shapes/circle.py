"""Rings of cells. Cell 0 is the middle, and each ring is numbered clockwise from the top."""

from collections.abc import Iterator
from itertools import accumulate
from math import cos, sin, tau

from mazeladder.jobs import Job
from mazeladder.maze.grid import Grid
from mazeladder.maze.shapes.tiling import Tiles, tiled_grid


def ring_sizes(rings: int) -> list[int]:
    """The middle cell counts as a ring. Cells split in two before they get 1.5 wide."""
    sizes = [1, 6]
    for radius in range(2, rings):
        # In whole numbers, with pi as 22/7, so that every machine agrees.
        sizes.append(sizes[-1] * (2 if 88 * radius >= 21 * sizes[-1] else 1))
    return sizes[:rings]


def circle_grid(rings: int, _rows: int) -> Job[Grid]:
    sizes = ring_sizes(rings)
    on_circle = [*sizes[1:], sizes[-1]]  # corners on the outer edge of each ring
    first_corner = [0, *accumulate(on_circle)]

    def around(radius: float, count: int, shift: float) -> Iterator[float]:
        for index in range(count):
            angle = tau * (index + shift) / count
            yield from (rings + radius * sin(angle), rings - radius * cos(angle))

    def corner(ring: int, index: int) -> int:
        return first_corner[ring] + index % on_circle[ring]

    def outline(ring: int, index: int) -> list[int]:
        if ring == 0:
            return list(range(on_circle[0]))
        split = on_circle[ring] // sizes[ring]
        outer = [corner(ring, index * split + part) for part in range(split + 1)]
        return [*outer, corner(ring - 1, index + 1), corner(ring - 1, index)]

    corners = (xy for ring, count in enumerate(on_circle) for xy in around(ring + 1, count, 0))
    centres = (
        xy for ring, count in enumerate(sizes) for xy in around(ring and ring + 0.5, count, 0.5)
    )
    outlines = (outline(ring, index) for ring, count in enumerate(sizes) for index in range(count))
    arcs = (corner(ring, at + 1) for ring, count in enumerate(on_circle) for at in range(count))
    size = 2 * rings, 2 * rings
    grid = yield from tiled_grid(
        Tiles("circle", rings, rings, size, corners, centres, outlines, arcs)
    )
    grid.ends = grid.places - sizes[-1], grid.places - sizes[-1] // 2  # top and bottom
    return grid
