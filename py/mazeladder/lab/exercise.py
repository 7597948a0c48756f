"""All that makes one exercise. Each module of `exercises` holds one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mazeladder.lab.check import Check
from mazeladder.lab.scene import Scene
from mazeladder.messages import Lazy
from mazeladder.timeline.recording import Recording


class Bug(NamedTuple):
    """One real mistake, for "find the bug"."""

    right: str  # the part of the working program that is replaced
    wrong: str


class Exercise(NamedTuple):
    label: Lazy
    brief: Lazy
    hints: tuple[Lazy, ...]
    legend: Lazy  # what the picture's marks mean
    starter: str
    working: str
    bugs: tuple[Bug, ...]  # A link names one by its place, so add new ones at the end.
    check: Check[Any]
    scene: Callable[[Recording, Any], Scene]  # from one of the check's cases

    def buggy_code(self, number: int) -> str:
        """`number` counts from 1."""
        return self.working.replace(*self.bugs[number - 1])
