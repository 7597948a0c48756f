"""A picture of what a student's code is doing. It works from what can be seen of any code."""

from abc import ABC, abstractmethod
from itertools import pairwise
from types import FrameType
from typing import Any

from mazeladder.maze.maze import Maze
from mazeladder.timeline.recording import Recording, Track


class Scene(ABC):
    recording: Recording
    maze: Maze | None = None  # if it is drawn on one

    @abstractmethod
    def glimpse(self, frame: FrameType, seen: list[Any]) -> Any:
        """What to remember of this moment, while the code runs."""

    @abstractmethod
    def show(self, glimpse: Any, answer: Any) -> None:
        """Draw that moment, afterwards, when the answer is known."""

    @abstractmethod
    def finish(self, answer: Any, is_stopped: bool) -> None: ...


def link_places(track: Track, places: list[int]) -> None:
    for a, b in pairwise(places):
        track[a] = b + 1
