"""A maze as the page draws it."""

from typing import TypedDict

from mazeladder.buffers import Bytes, Floats, Ints
from mazeladder.maze.maze import Maze


class End(TypedDict):
    cell: int
    door: int | None  # a piece of the rim


class Drawing(TypedDict):
    """The wall list: a grid's Geometry, and which of its walls stand."""

    shape: str
    solid: bool
    width: float
    height: float
    corners: Floats
    centres: Floats
    arcs: Ints
    wallEnds: Ints
    rimEnds: Ints
    outlines: Ints
    outlineStarts: Ints
    standing: Bytes
    start: End
    end: End


def drawing(maze: Maze) -> Drawing:
    geometry = maze.grid.geometry
    entrance, way_out = maze.doors()
    return {
        "shape": maze.grid.shape,
        "solid": maze.solid,
        "width": geometry.width,
        "height": geometry.height,
        "corners": geometry.corners,
        "centres": geometry.centres,
        "arcs": geometry.arcs,
        "wallEnds": geometry.wall_ends,
        "rimEnds": geometry.rim_ends,
        "outlines": geometry.outlines,
        "outlineStarts": geometry.outline_starts,
        "standing": maze.standing,
        "start": {"cell": maze.start, "door": entrance},
        "end": {"cell": maze.end, "door": way_out},
    }
