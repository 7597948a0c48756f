"""A narrator runs an algorithm, and turns its events into a recording."""

from collections.abc import Generator
from typing import Any

from mazeladder.jobs import Result
from mazeladder.timeline.recording import Recording


class Narrator:
    """When the algorithm yields `"dig", 7`, the method `on_dig(7)` draws it and tells of it.

    All that a narrator needs is in the event, or in the maze.
    """

    recording: Recording
    _steps: Generator[Any, None, Any]

    def follow(self, steps: Generator[Any, None, Result]) -> Generator[None, None, Result]:
        """Hand each event to its method, and give the algorithm's result."""
        self._steps = steps
        while True:
            try:
                event, *data = next(steps)
            except StopIteration as stop:
                result: Result = stop.value
                return result
            getattr(self, f"on_{event}")(*data)
            yield

    @property
    def line(self) -> int:
        """Where the algorithm has paused."""
        return self.recording.listing.paused_at(self._steps)

    def say(self, sentence: str, focus: int | None = None) -> None:
        """End a step, with that line lit."""
        if focus is not None:
            self.recording.tracks["focus"].flash(focus)
        self.recording.end_step(sentence, self.line)
