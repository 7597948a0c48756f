"""The small pictures on the page's buttons. Each is a real maze, or a ladder's boxes."""

import re
from collections.abc import Iterable
from typing import Any

from mazeladder.jobs import finish
from mazeladder.links.link import read_link
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.formats.layers import wall_layers
from mazeladder.maze.formats.strokes import maze_as_strokes
from mazeladder.maze.looks import LOOK_CHOICES, PALETTES, READY_LOOKS, Look, Palette
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes.masks import write_mask
from mazeladder.paper.pictures import SIDE, pictures
from mazeladder.paper.strokes import Stroke, line_through
from mazeladder.paper.svg import path_data

Sketch = dict[str, Any]

_UNITS = 20  # to a cell, so that whole numbers are exact enough
_PIXELS = 44  # on a button. No wall may be thinner than one of them.
_ME = """
    ##.....##.######
    ###...###.######
    ####.####.##....
    #########.#####.
    ##.###.##.#####.
    ##..#..##.##....
    ##.....#########
    ##.....##.######
"""
_ME_AS_CELLS = Bitmap(16, 8, bytes(sign == "#" for sign in "".join(_ME.split())))

_MAZES = {
    "square": "size=5",
    "circle": "shape=circle&size=4",
    "hex": "shape=hex&size=4x5",
    "triangle": "shape=triangle&size=9x5&algo=prim",
    "outline": "size=9&mask=heart&palette=berry",
    "name": f"size=16x8&mask={write_mask(_ME_AS_CELLS)}&palette=ocean",
    "bridges": "size=4x3&weave=100&palette=fire",
    "hidden": "size=20&reveal=heart&palette=forest&solve=1",
    "loops": "size=4&braid=100&look=corridors&palette=ocean",
    "starter": "size=3",
    "easy": "size=4",
    "medium": "size=6",
    "hard": "size=9",
    "expert": "size=13",
    "daily": "shape=circle&size=3&look=rounded&palette=ocean&solve=1",
    **{
        f"{field}-{value}": f"size=4x3&{field}={value}"
        for field in ("look", "thickness", "palette")
        for value in LOOK_CHOICES[field]
    },
}
# A box is o, the letter that changes is x, and a clue is a row of dashes.
_LADDERS = {
    "three-letters": "ooo oxo oox",
    "four-letters": "oooo ooxo xooo",
    "five-letters": "ooooo oxooo ooooo ooxoo",
    "growing": "oo oox ooox",
    "locked": "ooo --- xoo",
    "clues": "ooo-- xoo-- oox--",
}


def sketches() -> dict[str, Sketch]:
    return (
        {name: _maze(fields) for name, fields in _MAZES.items()}
        | {name: _ready_look(look) for name, (_, look) in READY_LOOKS.items()}
        | {name: _ladder(rows.split()) for name, rows in _LADDERS.items()}
    )


def _maze(text: str, look: Look | None = None) -> Sketch:
    fields = read_link(f"?seed=sketch&{text}").fields
    maze, look = (
        finish(build_maze(MazeSettings.from_fields(fields))),
        look or Look.from_fields(fields),
    )
    way = finish(solve_maze(maze)) if "solve" in fields else None
    strokes, palette = finish(maze_as_strokes(maze, way or (), look)), look.colours
    tint = "hedge" if strokes.style.corridor else "floor"
    wall = max(strokes.style.wall, min(strokes.height / _PIXELS, 0.25))
    layers = [_layer(strokes.ground, palette, tint)]
    for _, paint, drawn, width, cap in wall_layers(strokes, wall):
        layers.append(_layer(drawn, palette, paint, width) | {"cap": cap})
    if not strokes.draws_picture:
        layers.append(_layer(strokes.solution, palette, "route", 0.3))
    return _sketch(strokes.width, strokes.height, layers)


def _ready_look(look: Look) -> Sketch:
    """Its theme's picture stands before the maze."""
    sketch = _maze("size=3", look)
    if look.theme:
        left, top, width, height = sketch["box"]
        side = 0.7 * height
        sketch["box"] = [left - side, top, width + side, height]
        place = f"translate({left - side} {top + (height - side) / 2}) scale({side / SIDE})"
        sketch["layers"] += [
            _layer([], look.colours, "wall") | {"path": path, "transform": place}
            for path, _ in pictures("themes")[look.theme]
        ]
    return sketch


def _ladder(rows: list[str]) -> Sketch:
    def places(signs: str) -> list[tuple[int, int]]:
        return [(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at in signs]

    corners = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.1, 0.1)]
    boxes, changed = (
        [line_through((x + dx, y + dy) for dx, dy in corners) for x, y in places(signs)]
        for signs in ("ox", "x")
    )
    dashes = [line_through([(x + 0.2, y + 0.5), (x + 0.9, y + 0.5)]) for x, y in places("-")]
    ink = PALETTES["ink"]
    layers = [_layer(changed, ink, "route"), _layer(boxes + dashes, ink, "wall", 0.08)]
    return _sketch(max(map(len, rows)), len(rows), layers)


def _layer(strokes: Iterable[Stroke], palette: Palette, paint: str, width: float = 0) -> Sketch:
    """With no width it is filled."""
    path = "".join(path_data(stroke.placed(_UNITS, 0, 0)) for stroke in strokes)
    return {
        "path": re.sub(r"\d+\.\d+", lambda number: str(round(float(number[0]))), path),
        "width": round(width * _UNITS, 1),
        "light": getattr(palette.light, paint),
        "dark": getattr(palette.dark, paint),
    }


def _sketch(width: float, height: float, layers: list[Sketch]) -> Sketch:
    margin = 0.2
    box = (-margin, -margin, width + 2 * margin, height + 2 * margin)
    return {
        "box": [round(each * _UNITS) for each in box],
        "layers": [layer for layer in layers if layer["path"]],
    }
