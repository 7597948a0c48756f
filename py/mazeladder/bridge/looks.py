"""The small pictures by which a look is chosen."""

from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.drawings import PictureShape, theme_picture
from mazeladder.jobs import finish
from mazeladder.maze.formats.strokes import maze_as_strokes
from mazeladder.maze.formats.svg import strokes_as_svg
from mazeladder.maze.looks import LOOK_CHOICES, Look
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.themes import THEMES


class Samples(TypedDict):
    mazes: dict[str, dict[str, str]]  # an SVG for each value of each field
    themes: dict[str, list[list[PictureShape]]]  # the two pictures of each


@call
def samples() -> Samples:
    themes = {name: [theme_picture(name), theme_picture(THEMES[name].goal)] for name in THEMES}
    maze = finish(build_maze(MazeSettings.from_fields({"size": "4x3", "seed": "sample"})))

    def drawn(look: Look) -> str:
        strokes = finish(maze_as_strokes(maze, (), look))._replace(marks=[])
        return strokes_as_svg(strokes, "", look.colours.light, margin=0.3)

    mazes = {
        field: {value: drawn(Look(**{field: value})) for value in LOOK_CHOICES[field]}
        for field in ("look", "thickness", "palette")
    }
    return {"mazes": mazes, "themes": themes}
