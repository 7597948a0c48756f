"""Tries one program on the cases, smallest first, in a process that is then thrown away."""

import random
import signal
import sys
import time
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from textwrap import shorten
from types import ModuleType

from tools.marking.oracle.case import Case, WrongError

_SIZES = (9, 20, 64, 256, 1000)
# Of processor time, so that a busy machine gives the same labels.
_SECONDS_FOR_A_SMALL_CASE = (0.5, 2)  # of the first two sizes. Even a search of every path ends.
_SECONDS_FOR_A_LARGER_SIZE = 0.4
# A program that waits on an empty queue.Queue uses no processor time.
_WAITING_SECONDS = 5


class _OutOfTime(BaseException):
    """Not an Exception, so that a program's own `except` lets it through."""


class _Timer:
    def __init__(self) -> None:
        self._ends: tuple[float, float] | None = None
        signal.signal(signal.SIGALRM, self._tick)
        signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        try:
            self.restart(seconds)
            yield
        finally:
            self._ends = None

    def restart(self, seconds: float) -> None:
        self._ends = time.process_time() + seconds, time.monotonic() + _WAITING_SECONDS

    def _tick(self, *_: object) -> None:
        if self._ends and (time.process_time() > self._ends[0] or time.monotonic() > self._ends[1]):
            self._ends = None
            raise _OutOfTime


def try_program(source: str, cases: list[Case], seed: int) -> tuple[str, list[str]]:
    """Gives the first failure, or nothing, and the sizes that were cut short."""
    vars(time)["sleep"] = lambda _: None
    random.seed(seed)
    module = sys.modules["program"] = ModuleType("program")  # Dataclasses look for it there.
    timer, text, skipped = _Timer(), "loading", []
    try:
        with timer.allowing(_WAITING_SECONDS):
            exec(source, vars(module))
        in_order = sorted(cases, key=lambda case: case.size)
        for index, group in groupby(in_order, lambda case: bisect_left(_SIZES, case.size)):
            is_small, began = index < len(_SECONDS_FOR_A_SMALL_CASE), time.process_time()
            try:
                with timer.allowing(_SECONDS_FOR_A_LARGER_SIZE):
                    for case in group:
                        text = case.text
                        if is_small:
                            timer.restart(_SECONDS_FOR_A_SMALL_CASE[index])
                        case.attempt(vars(module))
                        if index == 1 and time.process_time() - began > _SECONDS_FOR_A_LARGER_SIZE:
                            skipped.append(f"some sizes up to {_SIZES[index]}")
                            break
            except (_OutOfTime, RecursionError, MemoryError):
                if is_small:
                    raise
                skipped.append(f"sizes up to {_SIZES[index]}")
    except BaseException as error:
        return f"{shorten(text, 300)}: {shorten(_describe(error), 300)}", skipped
    return "", skipped


def _describe(error: BaseException) -> str:
    if isinstance(error, _OutOfTime):
        return "did not end"
    return str(error) if isinstance(error, WrongError) else repr(error)
