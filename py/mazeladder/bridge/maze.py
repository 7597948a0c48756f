"""The Maze tab's calls."""

from array import array
from typing import Any

from mazeladder.bridge.reshaping import keep_proportions
from mazeladder.jobs import Job
from mazeladder.links import Fields, fit_in_link, read_fields
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.measures import distances
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.view import MazeView
from mazeladder.on_demand import import_late

# The maze on screen, so that showing its solution does not make it again.
_latest: dict[MazeSettings, Maze] = {}


def show(link: str, changes: Fields, kept: Fields | None = None) -> Job[dict[str, Any]]:
    """All that the page draws for a link. `kept` holds what was too large to be in it."""
    before = read_fields("maze", link, {}, kept)
    given = before | keep_proportions(before, changes)
    settings, view = MazeSettings.from_fields(given), MazeView.from_fields(given)
    fields = settings.to_fields()
    shown: dict[str, Any] = {}
    if view.mode == "watch":
        record = import_late("mazeladder.bridge.maze_watch").record
        watched, shown["recording"] = yield from record(settings, given, changes)
        fields |= watched
        maze = yield from current_maze(settings)
    else:
        maze = yield from current_maze(settings)
        fields |= view.to_fields()
        if view.solve:
            shown["solution"] = array("i", (yield from solve_maze(maze)) or ())
        if view.heat:
            shown["distances"] = yield from distances(maze, maze.start)
        if not ALGORITHMS[settings.algo].perfect:
            flaws = yield from find_flaws(maze)
            shown["flaws"] = {name: array("i", found) for name, found in flaws._asdict().items()}
    link, kept = fit_in_link("maze", fields)
    return shown | {
        "link": link,
        "fields": fields,
        "kept": kept,
        "code": maze.code(),
        "description": _description(settings),
        "drawing": drawing(maze),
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
        "isRound": geometry.is_round,
        "solid": maze.solid,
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


def _description(settings: MazeSettings) -> str:
    shape = SHAPES[settings.shape]
    if shape.has_rings:
        return f"A round maze with {settings.rows} rings."
    return f"A maze of {shape.label.lower()}, {settings.columns} across and {settings.rows} down."
