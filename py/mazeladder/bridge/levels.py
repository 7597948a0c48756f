"""The Maze tab's levels. A level is no field of a link: it sets the size and how tricky."""

from contextlib import suppress

from mazeladder.errors import InputError
from mazeladder.links.fields import Fields, read_choice
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.levels import MAZE_LEVELS, size_for, tricky_for
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes.reshaping import Frame, with_mask

_MOST_CELLS = 10_000


def at_level(fields: Fields) -> dict[str, str]:
    """The changes that their `level` stands for."""
    level = read_choice(fields, "level", MAZE_LEVELS, "")
    unsized = {**fields, "size": "", "tricky": "", "start": "", "end": ""}
    kind = MazeSettings.from_fields(unsized)
    size = size_for(level, kind, by_cells=True)
    if isinstance(kind.mask, Bitmap):  # With fewer cells than it was drawn in, a name is lost.
        as_drawn = with_mask(Frame(kind.shape, 0, 0, None), kind.mask)
        size = size if int(size.split("x")[-1]) > as_drawn.rows else as_drawn.size
    tricky = tricky_for(level, MazeSettings.from_fields(unsized | {"size": size}))
    return {"size": size, "tricky": str(tricky or ""), "start": "", "end": ""}


def level_of(settings: MazeSettings) -> str:
    """Empty if these are no level's settings."""
    if settings.imported or settings.cell_count > _MOST_CELLS:
        return ""
    fields = settings.to_fields()
    for level in reversed(MAZE_LEVELS):
        with suppress(InputError):  # A level may be too large for this kind of maze.
            changes = at_level(fields | {"level": level})
            if MazeSettings.from_fields(fields | changes).to_fields() == fields:
                return level
    return ""
