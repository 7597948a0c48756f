"""The pictures by which a theme is chosen."""

from mazeladder.bridge.calls import call
from mazeladder.bridge.drawings import PictureShape, theme_picture
from mazeladder.maze.themes import THEMES


@call
def theme_pictures() -> dict[str, list[list[PictureShape]]]:
    """The two of each."""
    return {name: [theme_picture(name), theme_picture(THEMES[name].goal)] for name in THEMES}
