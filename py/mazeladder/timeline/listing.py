"""The source of the functions being watched, read from their own modules."""

import inspect
import sys
from collections.abc import Callable, Generator, Iterable
from textwrap import dedent
from types import CodeType, FrameType
from typing import Any


class Listing:
    def __init__(self, functions: Iterable[Callable[..., Any]]) -> None:
        self.lines: list[str] = []
        self._offsets: dict[CodeType, int] = {}
        for function in functions:
            code = function.__code__
            module: Any = sys.modules[function.__module__]
            source = module.__spec__.loader.get_source(module.__name__).splitlines(keepends=True)
            block = inspect.getblock(source[code.co_firstlineno - 1 :])
            self._offsets[code] = len(self.lines) - code.co_firstlineno
            self.lines += [*dedent("".join(block)).splitlines(), ""]

    def line_of(self, frame: FrameType | None) -> int:
        """Which of `lines` a frame is at, or -1."""
        if frame is None or frame.f_code not in self._offsets:
            return -1
        return self._offsets[frame.f_code] + frame.f_lineno

    def paused_at(self, steps: Generator[Any, None, Any]) -> int:
        """Which of `lines` an algorithm has just yielded from."""
        paused: Any = steps
        while paused.gi_yieldfrom is not None:
            paused = paused.gi_yieldfrom
        return self.line_of(paused.gi_frame)
