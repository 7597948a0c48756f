"""Runs a student's code within limits, and turns whatever goes wrong into a finding.

This stops honest mistakes. It is no sandbox: the page and the command each put it in one.
"""

import ast
import io
import linecache
import queue
import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from types import CodeType, FrameType, ModuleType
from typing import Any, TypeVar

from mazeladder.lab.finding import Finding
from mazeladder.messages import Lazy, tr

Result = TypeVar("Result")

FILE_NAME = "<your code>"
MOST_LINES_RUN = 600_000
MOST_SECONDS = 2
MOST_DEPTH = 300  # The browser's stack is small.
MOST_PRINTED = 20_000
_CUT_OFF = Lazy("[The rest was cut off.]")


class StoppedError(Exception):
    """The student's code did not give an answer."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.symptom)
        self.finding = finding


class _OverLimit(BaseException):
    """Not an Exception, so that the student's `except Exception` lets it through."""


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        if room > 0:
            super().write(text if len(text) < room else f"{text[:room]}\n{_CUT_OFF}\n")
        return len(text)


class Student:
    """One loading of the code. What it keeps in globals lasts from call to call."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.printed = _Printed()
        self.on_line: Callable[[FrameType, str], None] | None = None  # told each trace event
        self._module = ModuleType("student")

    def load(self, name: str) -> Any:
        """Run the file, and give the function or class that it should define."""
        try:
            code = _compile(self.source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, why = getattr(error, "lineno", None), getattr(error, "msg", error)
            symptom = (
                tr("Python cannot read line {line}: {why}.", line=line, why=why)
                if line
                else tr("Python cannot read this code: {why}.", why=why)
            )
            raise StoppedError(Finding("syntax", symptom, (), line)) from None
        sys.modules["student"] = self._module  # Dataclasses look their module up.
        linecache.cache[FILE_NAME] = (0, None, self.source.splitlines(keepends=True), FILE_NAME)
        random.seed(0)
        try:
            self.run(lambda: self._define(code, name))
        except StoppedError as stopped:
            raise StoppedError(as_plain_error(stopped.finding)) from None
        if not callable(found := getattr(self._module, name, None)):
            causes = (
                tr("its name is spelt differently, or it is indented inside something else."),
            )
            raise StoppedError(
                Finding("missing", tr("The code does not define {name}.", name=name), causes)
            )
        return found

    def _define(self, code: CodeType, name: str) -> None:
        try:
            exec(code, vars(self._module))
        except (SystemExit, EOFError, OSError):
            # Below the answer, a file often has a little program that asks, or opens a word list.
            if not hasattr(self._module, name):
                raise

    def run(self, action: Callable[[], Result], patience: float = 1) -> Result:
        """Call something that calls the student's code. Raises StoppedError if that fails.

        `patience` multiplies the limits on lines and on time.
        """
        lines_left, deadline = patience * MOST_LINES_RUN, time.monotonic() + patience * MOST_SECONDS

        def trace(frame: FrameType, event: str, _: object) -> Any:
            nonlocal lines_left, deadline
            if frame.f_code.co_filename != FILE_NAME:
                return None
            lines_left -= 1
            if lines_left < 0 or time.monotonic() > deadline:
                raise _OverLimit
            if self.on_line:
                began = time.monotonic()
                self.on_line(frame, event)
                deadline += time.monotonic() - began  # The watcher's time is not the student's.
            return trace

        try:
            with redirect_stdout(self.printed), redirect_stderr(self.printed), _surroundings():
                tracer = sys.gettrace()
                sys.settrace(trace)
                try:
                    return action()
                finally:
                    sys.settrace(tracer)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            finding = _explain(error)
        raise StoppedError(finding)  # Out here, so that the failed call's memory is freed.


def as_plain_error(finding: Finding) -> Finding:
    """Reading from something empty means more only to a check that knows of a queue."""
    return replace(finding, kind="error") if finding.kind == "nothing-there" else finding


def _compile(source: str) -> CodeType:
    tree = ast.parse(source, FILE_NAME)
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While):
            # Tracing cannot see `while True: pass`, so every loop gets something harmless to do.
            loop.body.append(ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), loop))
    return compile(ast.fix_missing_locations(tree), FILE_NAME, "exec", dont_inherit=True)


@contextmanager
def _surroundings() -> Iterator[None]:
    """Nothing may wait: not for a keyboard, and not for another thread to fill a queue."""
    kept = sys.stdin, queue.Queue.get, queue.SimpleQueue, sys.getrecursionlimit()
    patched: Any = queue
    sys.stdin = io.StringIO()
    patched.Queue.get = lambda self, block=True, timeout=None: kept[1](self, False)
    patched.SimpleQueue = queue.Queue
    sys.setrecursionlimit(len(list(traceback.walk_stack(sys._getframe()))) + MOST_DEPTH)
    try:
        yield
    finally:
        sys.stdin, patched.Queue.get, patched.SimpleQueue, depth = kept
        sys.setrecursionlimit(depth)


def _explain(error: BaseException) -> Finding:
    frames = traceback.walk_tb(error.__traceback__)
    theirs = [
        (frame.f_code.co_name, line)
        for frame, line in frames
        if frame.f_code.co_filename == FILE_NAME
    ]
    function, line = theirs[-1] if theirs else ("", None)
    place = _place(line, function)
    if isinstance(error, _OverLimit):
        symptom = (
            tr("It was still running at {place}, so it was stopped.", place=place)
            if place
            else tr("It was still running, so it was stopped.")
        )
        return Finding("endless", symptom, (), line)
    if isinstance(error, RecursionError):
        symptom = (
            tr(
                "It called itself {limit} deep at {place}, so it was stopped.",
                limit=MOST_DEPTH,
                place=place,
            )
            if place
            else tr("It called itself {limit} deep, so it was stopped.", limit=MOST_DEPTH)
        )
        return Finding("recursion", symptom, (), line)
    if isinstance(error, MemoryError):
        symptom = (
            tr("It ran out of memory at {place}.", place=place)
            if place
            else tr("It ran out of memory.")
        )
        return Finding("memory", symptom, (tr("a list, set or text keeps growing."),), line)
    said = f": {str(error)[:200]}" if error.args else ""
    exception = type(error).__name__ + said
    symptom = (
        tr("It stopped at {place} with {exception}.", place=place, exception=exception)
        if place
        else tr("It stopped with {exception}.", exception=exception)
    )
    if isinstance(error, EOFError):
        return Finding(
            "error", symptom, (tr("it calls input(), and nobody is there to type."),), line
        )
    if isinstance(error, ModuleNotFoundError):
        cause = tr("the code must stand alone, with only the usual modules. Copy in what it needs.")
        return Finding("error", symptom, (cause,), line)
    is_empty = isinstance(error, IndexError | queue.Empty) or "empty" in said
    return Finding("nothing-there" if is_empty else "error", symptom, (), line)


def _place(line: int | None, function: str) -> str:
    if function.isidentifier():
        return tr("line {line}, in {function}", line=line, function=function)
    return tr("line {line}", line=line) if line else ""
