"""Watching a maze. It is a module of its own so that a first visit need not load it."""

from bisect import bisect_right
from dataclasses import replace
from itertools import product
from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.maze import current_maze
from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.limits import MOST_WATCHED_CELLS
from mazeladder.links.fields import Fields
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.solvers import SOLVERS
from mazeladder.messages import plural
from mazeladder.timeline.generators.making import record_making
from mazeladder.timeline.generators.watched_sets import count_pointers
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.settings import WatchSettings
from mazeladder.timeline.solvers.solving import record_solving
from mazeladder.timeline.tracks import RecordingData


class PointerCount(TypedDict):
    rank: bool
    compress: bool
    count: int


def record(
    settings: MazeSettings, given: Fields, changes: Fields
) -> Job[tuple[Fields, RecordingData]]:
    """The timeline's own fields, and its recording."""
    watch = WatchSettings.from_fields(given, SOLVERS, changes)
    watch = replace(watch, watch="solve") if settings.imported else watch
    _check_watchable(settings, watch)
    if watch.watch == "make":
        recording = yield from record_making(settings, watch)
        if "small-steps" in changes:
            watch = replace(watch, step=(yield from _same_moment(settings, watch, recording)))
    else:
        recording = yield from record_solving((yield from current_maze(settings)), watch)
    return watch.to_fields(recording.last_step), recording.for_the_page()


@call
def pointer_counts(fields: Fields) -> Job[list[PointerCount]]:
    """The work that this maze takes with and without each of the two improvements."""
    settings = MazeSettings.from_fields(fields)
    counts: list[PointerCount] = []
    for rank, compress in product((True, False), repeat=2):
        count = yield from count_pointers(settings, rank, compress)
        counts.append({"rank": rank, "compress": compress, "count": count})
    return counts


def _same_moment(settings: MazeSettings, watch: WatchSettings, recording: Recording) -> Job[int]:
    """The step to show, now that small steps have been turned on or off."""
    if watch.small_steps:
        return recording.whole_steps[min(watch.step, len(recording.whole_steps) - 1)]
    before = yield from record_making(settings, replace(watch, small_steps=True))
    return bisect_right(before.whole_steps, watch.step) - 1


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
