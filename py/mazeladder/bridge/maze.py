"""The Maze tab's calls."""

from array import array
from itertools import product
from typing import Any

from mazeladder.jobs import Job
from mazeladder.links import Fields, read_fields, write_link
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.solvers import SOLVERS
from mazeladder.maze.view import MazeView
from mazeladder.timeline.mazes import check_watchable, record_maze
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.watched_sets import count_pointers

# The maze on screen, so that showing its solution does not make it again.
_latest: dict[MazeSettings, Maze] = {}


def show(link: str, changes: Fields) -> Job[dict[str, Any]]:
    """All that the page draws for a link."""
    given = read_fields("maze", link, changes)
    settings, view = MazeSettings.from_fields(given), MazeView.from_fields(given)
    fields = settings.to_fields()
    shown: dict[str, Any] = {}
    if view.mode == "watch":
        watch = WatchSettings.from_fields(given, SOLVERS, changes)
        check_watchable(settings)
        maze = yield from current_maze(settings)
        recording = yield from record_maze(maze, settings, watch)
        fields |= watch.to_fields(recording.last_step)
        shown["recording"] = recording.for_the_page()
    else:
        maze = yield from current_maze(settings)
        fields |= view.to_fields()
        if view.solve:
            shown["solution"] = array("i", (yield from solve_maze(maze)) or ())
        if not ALGORITHMS[settings.algo].perfect:
            flaws = yield from find_flaws(maze)
            shown["flaws"] = {name: array("i", found) for name, found in flaws._asdict().items()}
    return shown | {
        "link": write_link("maze", fields),
        "fields": fields,
        "code": maze.code(),
        "description": f"A maze {settings.columns} cells across and {settings.rows} down.",
        "drawing": drawing(maze),
    }


def pointer_counts(fields: Fields) -> Job[list[dict[str, Any]]]:
    """The work that this maze takes with and without each of the two improvements."""
    settings = MazeSettings.from_fields(fields)
    counts = []
    for rank, compress in product((True, False), repeat=2):
        count = yield from count_pointers(settings, rank, compress)
        counts.append({"rank": rank, "compress": compress, "count": count})
    return counts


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
