"""A maze as the page draws it."""

from array import array
from typing import TypedDict

from mazeladder.buffers import Bytes, Floats, Ints
from mazeladder.maze.formats.end_marks import end_pictures
from mazeladder.maze.looks import RAIL, SHADOW, VERGE, Look
from mazeladder.maze.maze import Maze
from mazeladder.paper.pictures import SIDE, pictures

_PLAIN = Look()


class End(TypedDict):
    cell: int
    door: int | None  # a piece of the rim


class PictureShape(TypedDict):
    path: str  # as SVG writes it
    isEvenOdd: bool


class EndPicture(TypedDict):
    x: float  # of its middle
    y: float
    side: float
    units: int  # along a side, in its paths
    shapes: list[PictureShape]
    isOutside: bool


class Style(TypedDict):
    """As in `maze/looks.py`."""

    wall: float
    bend: float
    corridor: float
    verge: float
    shadow: float
    rail: float
    light: dict[str, str]  # empty for the page's own colours
    dark: dict[str, str]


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
    first: Ints  # the cells beside each wall, if passages are drawn as corridors
    second: Ints
    tunnels: Ints  # walls
    drawsPicture: bool
    style: Style
    pictures: list[EndPicture]


def theme_picture(name: str) -> list[PictureShape]:
    return [{"path": path, "isEvenOdd": rule} for path, rule in pictures("themes")[name]]


def drawing(maze: Maze, look: Look = _PLAIN) -> Drawing:
    grid, geometry, style = maze.grid, maze.grid.geometry, look.style_for(maze)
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
        "first": grid.first if style.corridor else array("i"),
        "second": grid.second if style.corridor else array("i"),
        "tunnels": array("i", [crossing.walls[-1] for crossing in grid.crossings]),
        "drawsPicture": bool(maze.picture),
        "style": {
            "wall": style.wall,
            "bend": style.bend,
            "corridor": style.corridor,
            "verge": VERGE,
            "shadow": SHADOW,
            "rail": RAIL,
            "light": look.colours.light._asdict() if look.has_colours else {},
            "dark": look.colours.dark._asdict() if look.has_colours else {},
        },
        "pictures": [
            {
                "x": middle[0],
                "y": middle[1],
                "side": side,
                "units": SIDE,
                "shapes": theme_picture(name),
                "isOutside": middle != geometry.centre(cell),
            }
            for (name, middle, side), cell in zip(
                end_pictures(maze, look.theme), (maze.start, maze.end), strict=False
            )
        ],
    }
