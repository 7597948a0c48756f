"""What each level means for a maze: its size, how tricky it is, and how it looks."""

from math import sqrt
from typing import NamedTuple

from mazeladder.ladder.puzzles import LEVEL_LABELS
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.looks import MIXED_THEMES, Look
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.masks import Mask, covers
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
        Lazy("Starter"), 5, 9, 0, 0.1, 24, 0, Look("corridors", theme=MIXED_THEMES)
    ),
    "easy": MazeLevel(LEVEL_LABELS["easy"], 10, 14, 0, 0.3, 28, 15),
    "medium": MazeLevel(LEVEL_LABELS["medium"], 15, 21, 1, 0.5, 32, 55),
    "hard": MazeLevel(LEVEL_LABELS["hard"], 20, 25, 2, 0.7, 44, 120),
    "expert": MazeLevel(Lazy("Expert"), 34, 25, 3, 0.9, 52, 500),
}


def size_for(level: str, base: MazeSettings, tallness: float = 1) -> str:
    """So many times as high as it is wide, unless a mask or a picture has its own proportions."""
    rows: float = MAZE_LEVELS[level].rows
    if isinstance(base.reveal, Bitmap):
        return usual_size(base.reveal)
    if base.reveal:
        return "{0}x{0}".format(MAZE_LEVELS[level].picture_side)
    if level in ("starter", "expert"):  # The count of cells matters most, and triangles are small.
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
    spots = [(step + 0.5) / 20 for step in range(20)]
    kept = sum(covers(mask, x, y) for x in spots for y in spots)
    return min(len(spots) / sqrt(max(kept, 1)), _MOST_GROWTH)
