"""Watching a maze. It is a module of its own so that a first visit need not load it."""

from dataclasses import replace
from itertools import product
from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.maze import current_maze
from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.limits import MOST_NUMBERED_CELLS, MOST_WATCHED_CELLS
from mazeladder.links.fields import Fields
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.looks import LOOK_CHOICES
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.reshaping import frame_of
from mazeladder.maze.solvers import SOLVERS
from mazeladder.messages import plural
from mazeladder.timeline.generators.making import record_making
from mazeladder.timeline.generators.watched_sets import count_pointers
from mazeladder.timeline.moment import record_in_place
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.solvers.solving import record_solving
from mazeladder.timeline.tracks import RecordingData

_SMALL_SIDE = 5
_MOST_SMALL_CELLS = 49


class PointerCount(TypedDict):
    rank: bool
    compress: bool
    count: int


def record(
    settings: MazeSettings, before: Fields, changes: Fields
) -> Job[tuple[Fields, RecordingData]]:
    """The timeline's own fields, and its recording."""

    def record_with(watch: WatchSettings) -> Job[Recording]:
        _check_watchable(settings, watch)
        is_numbered = settings.cell_count <= MOST_NUMBERED_CELLS
        watch = replace(watch, ask=watch.ask and is_numbered)
        if watch.watch == "make":
            recording = yield from record_making(settings, watch)
        else:
            recording = yield from record_solving((yield from current_maze(settings)), watch)
        if not is_numbered:
            recording.leave_out_numbers()
        return recording

    if settings.imported:
        before = {**before, "watch": "solve"}
        changes = {**changes, "watch": "solve"} if "watch" in changes else changes
    fields, recording = yield from record_in_place(record_with, SOLVERS, before, changes)
    return fields, recording.for_the_page()


def made_small(fields: Fields) -> dict[str, str]:
    """The changes that give a plain maze of the same kind, small enough for a class to follow."""
    settings = MazeSettings.from_fields(fields)
    if settings.cell_count <= _MOST_SMALL_CELLS or settings.imported:
        return {}
    side = _SMALL_SIDE + (SHAPES[settings.shape].has_rings or bool(settings.weave))
    side -= SHAPES[settings.shape].cell_aspect < 0.7  # Triangles are many.
    extras = ("mask", "reveal", "tricky", "start", "end", *LOOK_CHOICES)
    return dict.fromkeys(extras, "") | {"size": frame_of(settings.shape, side, side, None).size}


@call
def pointer_counts(fields: Fields) -> Job[list[PointerCount]]:
    """The work that this maze takes with and without each of the two improvements."""
    settings = MazeSettings.from_fields(fields)
    counts: list[PointerCount] = []
    for rank, compress in product((True, False), repeat=2):
        count = yield from count_pointers(settings, rank, compress)
        counts.append({"rank": rank, "compress": compress, "count": count})
    return counts


def _check_watchable(settings: MazeSettings, watch: WatchSettings) -> None:
    making = watch.watch == "make"
    most = ALGORITHMS[settings.algo].most_watched_cells if making else MOST_WATCHED_CELLS
    if settings.cell_count > most:
        raise InputError(
            plural(
                "That maze is too big to watch. The limit is {count:,} cell.",
                "That maze is too big to watch. The limit is {count:,} cells.",
                most,
            ),
            "size",
        )
