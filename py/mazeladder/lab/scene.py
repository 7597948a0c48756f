"""A picture of what a student's code is doing. It is true, or else it is absent."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise
from types import FrameType
from typing import Any

from mazeladder.lab.trial import NO_ANSWER
from mazeladder.maze.maze import Maze
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.recording import Recording, Track


class Scene(ABC):
    maze: Maze | None = None  # if it is drawn on one

    def __init__(self) -> None:
        self.recording = Recording(Listing(()))
        self.answer: Any = NO_ANSWER

    @abstractmethod
    def glimpse(self, frame: FrameType, seen: list[Any]) -> Any:
        """What to remember of this moment, while the code runs."""

    def begin(self, glimpses: list[Any], answer: Any) -> None:
        """Drawing begins when the run is over, since only then is its meaning known."""
        self.answer = answer

    @abstractmethod
    def show(self, glimpse: Any) -> None: ...

    @abstractmethod
    def finish(self, seen: list[Any]) -> None: ...


def link_places(track: Track, places: Sequence[int | None]) -> None:
    """None stands for something that is not in the picture."""
    for a, b in pairwise(places):
        if a is not None and b is not None:
            track[a] = b + 1
