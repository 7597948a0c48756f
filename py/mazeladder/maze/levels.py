"""What each level means for a maze: its size, how tricky it is, and how it looks."""

from math import sqrt
from typing import NamedTuple

from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.looks import MIXED_THEMES, Look
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import Mask, sampled
from mazeladder.maze.shapes.picture import usual_size
from mazeladder.maze.shapes.reshaping import frame_of, frame_of_area
from mazeladder.messages import Lazy

# Smaller mazes would all be reworked into the same few, and a set of larger ones takes too long.
_CELLS_REWORKED = range(64, 2_501)
_MOST_GROWTH = 1.4


class MazeLevel(NamedTuple):
    label: Lazy
    rows: int  # of a square maze
    outline_rows: int  # the fewest, so that an outline can be recognised
    tricky: int
    rank: float  # With a given size, this share of such mazes are easier.
    picture_side: int  # of a maze that hides an outline
    least_difficulty: int  # by which any maze is given this level's name
    look: Look = Look()


MAZE_LEVELS = {
    "starter": MazeLevel(
        Lazy("Starter"),
        rows=5,
        outline_rows=9,
        tricky=0,
        rank=0.1,
        picture_side=24,
        least_difficulty=0,
        look=Look("corridors", theme=MIXED_THEMES),
    ),
    "easy": MazeLevel(
        Lazy("Easy"),
        rows=10,
        outline_rows=14,
        tricky=0,
        rank=0.3,
        picture_side=28,
        least_difficulty=15,
    ),
    "medium": MazeLevel(
        Lazy("Medium"),
        rows=15,
        outline_rows=21,
        tricky=1,
        rank=0.5,
        picture_side=32,
        least_difficulty=55,
    ),
    "hard": MazeLevel(
        Lazy("Hard"),
        rows=20,
        outline_rows=25,
        tricky=2,
        rank=0.7,
        picture_side=44,
        least_difficulty=120,
    ),
    "expert": MazeLevel(
        Lazy("Expert"),
        rows=34,
        outline_rows=25,
        tricky=3,
        rank=0.9,
        picture_side=52,
        least_difficulty=500,
    ),
}


def size_for(level: str, base: MazeSettings, tallness: float = 1, by_cells: bool = False) -> str:
    """So many times as high as it is wide, unless a mask or a picture has its own proportions."""
    rows: float = MAZE_LEVELS[level].rows
    if isinstance(base.reveal, Bitmap):
        return usual_size(base.reveal)
    if base.reveal:
        return "{0}x{0}".format(MAZE_LEVELS[level].picture_side)
    if by_cells or level in ("starter", "expert"):  # Triangles are small, so they get fewer rows.
        rows *= sqrt(min(1, SHAPES[base.shape].cell_aspect))
    if base.mask:
        rows = max(rows * _growth(base.mask), MAZE_LEVELS[level].outline_rows)
        return frame_of_area(base.shape, rows * rows, base.mask).size
    if SHAPES[base.shape].has_rings:
        rows = max(rows, 6)  # Two rings are no puzzle.
    return frame_of(base.shape, rows / sqrt(tallness), rows * sqrt(tallness), None).size


def tricky_for(level: str, kind: MazeSettings) -> int:
    can_rework = kind.algorithm.perfect and not kind.reveal
    return MAZE_LEVELS[level].tricky * (can_rework and kind.cell_count in _CELLS_REWORKED)


def _growth(mask: Mask) -> float:
    """To make up for the cells that it cuts away."""
    side = 20
    return min(side / sqrt(max(sum(sampled(mask, side, side)), 1)), _MOST_GROWTH)
