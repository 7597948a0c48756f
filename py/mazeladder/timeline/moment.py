"""Keeps the timeline's place when a switch adds small steps or takes them away."""

from bisect import bisect_right
from collections.abc import Callable, Collection
from dataclasses import replace

from mazeladder.jobs import Job
from mazeladder.links.fields import Fields
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.settings import WatchSettings


def record_in_place(
    record: Callable[[WatchSettings], Job[Recording]],
    solvers: Collection[str],
    before: Fields,
    changes: Fields,
) -> Job[tuple[Fields, Recording]]:
    """The timeline's fields after these changes, and its recording."""
    watch = WatchSettings.from_fields({**before, **changes}, solvers, changes)
    recording = yield from record(watch)
    if watch.step and changes and "step" not in changes:
        earlier = WatchSettings.from_fields(before, solvers)
        if not watch.has_the_steps_of(earlier):
            old = yield from record(earlier)
            watch = replace(watch, step=_same_moment(watch.step, old, recording))
    return watch.to_fields(recording.last_step), recording


def _same_moment(step: int, old: Recording, new: Recording) -> int:
    """Both have the same whole steps. A small step leads up to the whole one after it."""
    whole = bisect_right(old.whole_steps, step) - 1
    if step >= old.last_step:
        return new.last_step
    small_steps_taken = step - old.whole_steps[whole]
    return min(new.whole_steps[whole] + small_steps_taken, new.whole_steps[whole + 1] - 1)
