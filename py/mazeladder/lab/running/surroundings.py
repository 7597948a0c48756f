"""The world as a student's code sees it: nothing waits, and nothing is left to real chance."""

import datetime
import io
import os
import queue
import random
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from mazeladder.lab.running.console import Console
from mazeladder.lab.running.meter import MOST_DEPTH

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")
_FRAMES_A_CALL = 4  # With a decorator or a comprehension, one call takes several.


class Surroundings:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._noise = random.Random()
        self.restart("")
        self._stand_ins = [
            *((time, name, self._read_clock) for name in _CLOCKS),
            *((time, f"{name}_ns", lambda: int(self._read_clock() * 1e9)) for name in _CLOCKS),
            (time, "sleep", self._sleep),
            (datetime, "datetime", _DateTime),
            *self._chance(),
            *_without_threads(),
            (sys, "argv", ["student.py"]),
            (sys, "stdout", console),
            (sys, "stderr", console),
        ]

    def restart(self, seed: str) -> None:
        self._now = 1e9
        self._noise.seed(seed)
        random.seed(seed)

    @contextmanager
    def in_place(self) -> Iterator[None]:
        nobody_types = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
        stand_ins = [*self._stand_ins, (sys, "stdin", nobody_types)]
        real = [(owner, name, getattr(owner, name, None)) for owner, name, _ in stand_ins]
        depth, below = sys.getrecursionlimit(), len(list(traceback.walk_stack(sys._getframe())))
        for owner, name, stand_in in stand_ins:
            setattr(owner, name, stand_in)
        sys.setrecursionlimit(below + _FRAMES_A_CALL * MOST_DEPTH)
        try:
            yield
        finally:
            with suppress(Exception):
                sys.stdout.flush()  # It may be the student's own wrapper by now.
            sys.setrecursionlimit(depth)
            for owner, name, value in real:
                setattr(owner, name, value)

    def _read_clock(self) -> float:
        self._now += 1e-5  # So that nothing seems to take no time at all.
        return self._now

    def _sleep(self, seconds: float) -> None:
        self._now += seconds

    def _chance(self) -> list[tuple[Any, str, Any]]:
        """Where Python would ask the machine for noise, it gets ours."""
        real_seed = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(generator, self._noise.getrandbits(64) if a is None else a, version)

        return [
            (random.Random, "seed", seed),
            (random, "seed", seed.__get__(vars(random)["_inst"])),
            (random, "_urandom", self._noise.randbytes),
            (os, "urandom", self._noise.randbytes),
        ]


class _DateTime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> "_DateTime":
        return cls.fromtimestamp(time.time(), datetime.UTC).replace(tzinfo=tz)


def _without_threads() -> list[tuple[Any, str, Any]]:
    """The browser has none. A thread runs when it is started, and so no queue is worth a wait."""
    get: Any = queue.Queue.get

    def nothing(*arguments: object, **named: object) -> None:
        pass

    def get_at_once(waiting: object, *arguments: object, **named: object) -> object:
        return get(waiting, block=False)

    return [
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", nothing),
        (threading, "stack_size", nothing),
        (queue.Queue, "get", get_at_once),
        (queue, "SimpleQueue", queue.Queue),
    ]
