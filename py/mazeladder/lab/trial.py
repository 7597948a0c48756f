"""One loading of a student's code, tried on one case after another."""

import sys
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.lab.check import Check
from mazeladder.lab.finding import Finding
from mazeladder.lab.running.meter import FILE_NAME, MOST_STEPS
from mazeladder.lab.running.stops import StoppedError
from mazeladder.lab.running.student import Program, Student

# Told the frame, the event ("line" or "return") and what is returned. False means "no more".
Watcher = Callable[[FrameType, str, object], bool]
NO_ANSWER = object()
RUNAWAYS = ("endless", "recursion", "memory")


class Outcome(NamedTuple):
    finding: Finding | None
    answer: Any = NO_ANSWER


class Trial:
    """The same program, tried on the same cases in the same order, does exactly the same."""

    def __init__(self, check: Check[Any], program: Program, after: Iterable[Any] = ()) -> None:
        self.check, self.student = check, Student(program)
        self.seen: list[Any] = []  # in the latest case
        self.failure: Finding | None = None  # to load
        try:
            self.defined = self.student.load(check.defines)
        except StoppedError as stopped:
            self.failure = stopped.finding
        for case in after:
            self.run(case)

    @property
    def steps(self) -> int:
        return self.student.meter.used

    def run(self, case: Any, steps: int = MOST_STEPS) -> Outcome:
        return self._judged(case, self.check.call, steps)

    def watch(self, case: Any, watcher: Watcher, must_end: bool = False) -> Outcome:
        """The same run, line by line. Unless it `must_end`, it stops when the watcher does."""
        meter = self.student.meter

        def trace(frame: FrameType, event: str, value: object) -> Any:
            if frame.f_code.co_filename != FILE_NAME:
                return None
            used = meter.used
            if event in ("line", "return") and not watcher(frame, event, value):
                sys.settrace(None)
                if not must_end:
                    meter.allow(0)
            meter.used = used  # Looking is not the student's work.
            return trace

        def watched_call(*arguments: Any) -> Any:
            tracer = sys.gettrace()
            sys.settrace(trace)
            try:
                return self.check.call(*arguments)
            finally:
                sys.settrace(tracer)

        return self._judged(case, watched_call, MOST_STEPS)

    def _judged(self, case: Any, call: Callable[..., Any], steps: int) -> Outcome:
        if self.failure:
            return Outcome(self.failure)

        def answer_and_judge() -> Outcome:  # Comparing its answers can run the student's code.
            answer = call(self.defined, case, self.seen)
            return Outcome(self.check.judge(case, answer), answer)

        self.seen.clear()
        self.student.surroundings.restart(repr(case))
        try:
            return self.student.run(answer_and_judge, steps)
        except StoppedError as stopped:
            return Outcome(self.check.judge_stop(case, stopped.finding))
