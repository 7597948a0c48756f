"""Counts the work that a student's code does. A clock would say something else on each machine."""

import sys
from collections import deque
from types import FrameType
from typing import Any, NoReturn

from mazeladder.lab.running.sets import STEADY, SteadyFrozenSet, SteadySet

FILE_NAME = "<your code>"
EARLIER_FILE = "<earlier>"  # and then the name that it defines
MOST_STEPS = 600_000
MOST_DEPTH = 300  # The browser's stack is small.
ITEMS_A_STEP = 16

_COPIED = {list, tuple, str, dict, deque, SteadySet, SteadyFrozenSet}
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>")  # Only some Pythons call these.
_CALLS_A_MEASURE = 8
_STEPS_A_PULSE = 20_000


class Halt(BaseException):
    """Not an Exception, so that the student's `except Exception` lets it through."""


class TooDeep(Halt):
    pass


class Meter:
    """A step is one turn of a loop, one call, or a few items put into something new."""

    def __init__(self) -> None:
        self.used = 0  # in all
        self.allow(MOST_STEPS)

    def allow(self, steps: int) -> None:
        self.halted: Halt | None = None
        self._limit = self.used + steps
        self._next_pulse = self.used
        self._calls = 0

    def step(self) -> None:
        self.used += 1
        if self.used > self._next_pulse:
            self.pulse()

    def pulse(self) -> None:
        """Called now and then, which also shows a watcher that the code is not stuck."""
        if self.used > self._limit:
            self._halt(Halt())
        self._next_pulse = min(self._limit, self.used + _STEPS_A_PULSE)

    def enter(self) -> None:
        self.step()
        self._calls += 1
        if self._calls % _CALLS_A_MEASURE == 0 and _depth(sys._getframe()) > MOST_DEPTH:
            self._halt(TooDeep())

    def made(self, value: Any) -> Any:
        """Copying is work too: a path that grows for ever would take minutes to reach the limit."""
        kind = type(value)
        if kind in _COPIED:
            self.used += len(value) // ITEMS_A_STEP
        elif kind in STEADY:
            return STEADY[kind](value)
        return value

    def _halt(self, halt: Halt) -> NoReturn:
        # Every later step raises again, so a bare `except:` cannot keep the code going.
        self.halted = self.halted or halt
        self._limit = self._next_pulse = -1
        raise halt


def _depth(frame: FrameType | None) -> int:
    depth = 0
    while frame:
        code, frame = frame.f_code, frame.f_back
        is_theirs = code.co_filename == FILE_NAME or code.co_filename.startswith(EARLIER_FILE)
        depth += is_theirs and code.co_name not in _COMPREHENSIONS
    return depth
