"""The Maze tab's calls."""

from array import array
from typing import Any

from mazeladder.jobs import Job
from mazeladder.links import Fields, read_fields, write_link
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.view import MazeView

# The maze on screen, so that showing its solution does not make it again.
_latest: dict[MazeSettings, Maze] = {}


def show(link: str, changes: Fields) -> Job[dict[str, Any]]:
    """All that the page draws for a link."""
    given = read_fields("maze", link, changes)
    settings, view = MazeSettings.from_fields(given), MazeView.from_fields(given)
    maze = yield from current_maze(settings)
    path = (yield from solve_maze(maze)) if view.solve else None
    fields = settings.to_fields() | view.to_fields()
    return {
        "link": write_link("maze", fields),
        "fields": fields,
        "code": maze.code(),
        "description": f"A maze {settings.columns} cells across and {settings.rows} down.",
        "drawing": drawing(maze),
        "solution": None if path is None else array("i", path),
    }


def current_maze(settings: MazeSettings) -> Job[Maze]:
    if settings not in _latest:
        _latest.clear()  # First, so that two huge mazes are never in memory together.
        maze = yield from build_maze(settings)
        _latest[settings] = maze
    return _latest[settings]


def drawing(maze: Maze) -> dict[str, Any]:
    """The wall list: where every wall lies, and which of them stand."""
    geometry = maze.grid.geometry
    entrance, way_out = maze.doors()
    return {
        "shape": maze.grid.shape,
        "width": geometry.width,
        "height": geometry.height,
        "corners": geometry.corners,
        "centres": geometry.centres,
        "wallEnds": geometry.wall_ends,
        "rimEnds": geometry.rim_ends,
        "outlines": geometry.outlines,
        "outlineStarts": geometry.outline_starts,
        "standing": maze.standing,
        "start": {"cell": maze.start, "door": entrance},
        "end": {"cell": maze.end, "door": way_out},
    }
