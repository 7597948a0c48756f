"""The Maze tab's calls."""

from array import array
from dataclasses import replace
from itertools import product
from typing import Any

from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.limits import MOST_WATCHED_CELLS
from mazeladder.links import Fields, read_fields
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.measures import distances
from mazeladder.maze.oversize import fit_in_link, restore
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.solvers import SOLVERS
from mazeladder.maze.view import MazeView
from mazeladder.timeline.making import record_making
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.solving import record_solving
from mazeladder.timeline.watched_sets import count_pointers

# The maze on screen, so that showing its solution does not make it again.
_latest: dict[MazeSettings, Maze] = {}


def show(link: str, changes: Fields, kept: Fields | None = None) -> Job[dict[str, Any]]:
    """All that the page draws for a link. `kept` holds what was too large to be in it."""
    given = restore(read_fields("maze", link, changes), kept or {})
    settings, view = MazeSettings.from_fields(given), MazeView.from_fields(given)
    fields = settings.to_fields()
    shown: dict[str, Any] = {}
    if view.mode == "watch":
        watch = WatchSettings.from_fields(given, SOLVERS, changes)
        watch = replace(watch, watch="solve") if settings.imported else watch
        _check_watchable(settings, watch)
        maze = yield from current_maze(settings)
        making = watch.watch == "make"
        recording = (
            yield from record_making(settings, watch) if making else record_solving(maze, watch)
        )
        fields |= watch.to_fields(recording.last_step)
        shown["recording"] = recording.for_the_page()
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
    link, kept = fit_in_link(fields)
    return shown | {
        "link": link,
        "fields": fields,
        "kept": kept,
        "tooLong": bool(kept),
        "code": maze.code(),
        "description": _description(settings),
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


def _check_watchable(settings: MazeSettings, watch: WatchSettings) -> None:
    making = watch.watch == "make"
    most = ALGORITHMS[settings.algo].most_watched_cells if making else MOST_WATCHED_CELLS
    if settings.cell_count > most:
        raise InputError(f"That maze is too big to watch. The limit is {most:,} cells.", "size")


def _description(settings: MazeSettings) -> str:
    shape = SHAPES[settings.shape]
    if shape.has_rings:
        return f"A round maze with {settings.rows} rings."
    return f"A maze of {shape.label.lower()}, {settings.columns} across and {settings.rows} down."
