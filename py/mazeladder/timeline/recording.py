"""A recording: rows of numbers called tracks, and for each step the changes made to them.

A change holds the old value as well as the new, so it can be undone. Step 0 is the state before
anything has happened.
"""

from array import array
from collections.abc import Iterable, Sequence

from mazeladder.timeline.counts import Count
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.tracks import Extras, Question, RecordingData, TrackName

STEPS_A_SLICE = 500


class Track:
    """A row of whole numbers. It grows as needed, and starts with zeros unless told otherwise."""

    def __init__(self, recording: "Recording", number: int, values: Iterable[int]) -> None:
        self._recording, self._number = recording, number
        self._values = list(values)
        self.initial = array("i", self._values)

    def __getitem__(self, index: int) -> int:
        return self._values[index] if index < len(self._values) else 0

    def __setitem__(self, index: int, value: int) -> None:
        if index >= len(self._values):
            zeros = [0] * (index + 1 - len(self._values))
            self._values += zeros
            self.initial.extend(zeros)
        if self._values[index] != value:
            self._recording.changes.extend((self._number, index, self._values[index], value))
            self._values[index] = value

    def flash(self, index: int, value: int = 1) -> None:
        """Set a value for the current step only."""
        self._recording.flashes.append((self, index, self[index]))
        self[index] = value


class Recording:
    def __init__(self, listing: Listing, counters: Sequence[Count] = ()) -> None:
        self.listing = listing
        self.changes = array("i")  # track, index, old value, new value; and so on
        self.flashes: list[tuple[Track, int, int]] = []
        self.extras = Extras()
        self.whole_steps = array("i")  # the steps that are there without small steps too
        self.tracks: dict[TrackName, Track] = {}
        self._step_ends = array("i")  # where each step's changes end
        self._lines = array("i")
        self._sentences: list[str] = []
        self._counted = list(counters)
        self._counters = self.track("counter", [0] * len(counters))

    @property
    def last_step(self) -> int:
        return len(self._sentences) - 1

    def track(self, name: TrackName, values: Iterable[int] = ()) -> Track:
        self.tracks[name] = Track(self, len(self.tracks), values)
        return self.tracks[name]

    def count(self, counter: Count, amount: int = 1) -> int:
        """Add to a counter, and give its new value."""
        index = self._counted.index(counter)
        self._counters[index] += amount
        return self._counters[index]

    def end_step(self, sentence: str, line: int = -1, is_small: bool = False) -> None:
        """All changes since the last call are one step."""
        if not is_small:
            self.whole_steps.append(len(self._sentences))
        self._step_ends.append(len(self.changes))
        self._sentences.append(sentence)
        self._lines.append(line)
        while self.flashes:
            track, index, value = self.flashes.pop()
            track[index] = value

    def ask(self, question: str, choices: list[str], answer: str, line: int) -> None:
        """A small step that stops for the class to say what happens next."""
        self.end_step(question, line, is_small=True)
        asked: Question = {"choices": choices, "answer": choices.index(answer)}
        self.extras["questions"][self.last_step] = asked

    def begin_overview(self, sentence: str) -> None:
        """Says what goes on from the next step, for when the steps' own sentences are no use."""
        self.extras.setdefault("overviews", []).append((len(self._sentences), sentence))

    def leave_out_numbers(self) -> None:
        """Only the conclusion keeps its own sentence."""
        self.extras["isUnnumbered"] = True
        self.extras.pop("questions", None)
        self._sentences[:-1] = [""] * self.last_step

    def for_the_page(self) -> RecordingData:
        return {
            "tracks": {name: track.initial for name, track in self.tracks.items()},
            "changes": self.changes,
            "stepEnds": self._step_ends,
            "sentences": self._sentences,
            "lines": self._lines,
            "code": self.listing.lines[:-1],
            "counters": [str(counter.value) for counter in self._counted],
            "extras": self.extras,
        }
