"""All that makes one exercise. Each package in `exercises` holds one."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.check import Check
from mazeladder.lab.scene import Scene
from mazeladder.messages import Lazy


class Bug(NamedTuple):
    """One real mistake, for "find the bug"."""

    right: str  # the part of the working program that is replaced
    wrong: str


class Exercise(NamedTuple):
    label: Lazy
    brief: Lazy
    idea: Lazy  # for someone who has not met it
    worked_example: Callable[[], Scene]
    hints: tuple[Lazy, ...]
    legend: Lazy  # what the picture's marks mean
    starter_code: str  # with %s for each comment
    starter_comments: tuple[Lazy, ...]
    working: str
    bugs: tuple[Bug, ...]  # A link names one by its place, so add new ones at the end.
    check: Check[Any]
    causes: Callable[[Evidence], Iterator[str]]  # those that it supports, the best first
    scene: Callable[[Any], Scene]  # from one of the check's cases
    model: str = ""  # our answer for later exercises to use, if `working` is too plain

    @property
    def starter(self) -> str:
        return self.starter_code % self.starter_comments

    def buggy_code(self, number: int) -> str:
        """`number` counts from 1."""
        return self.working.replace(*self.bugs[number - 1])
