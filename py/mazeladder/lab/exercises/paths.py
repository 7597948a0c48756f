"""What `solve_maze` and `find_ladder` share. Both must give a shortest path, or None."""

import reprlib
from abc import abstractmethod
from itertools import pairwise
from typing import Any, Protocol, TypeVar

from mazeladder.graph.search import Neighbors, breadth_first
from mazeladder.jobs import finish
from mazeladder.lab.check import Check, some_of, wrong_type
from mazeladder.lab.finding import Causes, Finding
from mazeladder.messages import Lazy, plural, tr

STACK = Lazy(
    "it takes from the end that it adds to, which is a stack. A queue takes from the front."
)
GIVES_UP = Lazy("it returns None from inside a loop, or has no return for the path.")
ENDLESS_TRACE = Lazy("the trace back never reaches the start, since a parent was overwritten.")


class PathCase(Protocol):
    def question(self) -> tuple[Any, Any, Neighbors[Any]]:
        """The start, the end, and the steps that are allowed."""


Question = TypeVar("Question", bound=PathCase)


class PathCheck(Check[Question]):
    kinds = (
        "wrong-type",
        "visit-order",
        "wrong-ends",
        "bad-step",
        "not-shortest",
        "missed-path",
        "invented-path",
    )
    no_path_here: Lazy
    visit_order_cause: Lazy
    bad_step_causes: Causes

    @abstractmethod
    def say_missed(self, path: str) -> str: ...

    @abstractmethod
    def say_invented(self, given: str) -> str: ...

    @abstractmethod
    def say_wrong_type(self, given: str) -> str: ...

    def judge(self, case: Question, answer: Any) -> Finding | None:
        start, end, neighbors = case.question()
        best = finish(breadth_first(start, end, neighbors))
        if answer is None and best:
            symptom = self.say_missed(_shown(best))
            return Finding("missed-path", symptom, self._missed_causes(case))
        if answer is None:
            return None
        if not isinstance(answer, list) or not all(isinstance(x, type(start)) for x in answer):
            return wrong_type(answer, self.say_wrong_type(reprlib.repr(answer)))
        given = _shown(answer)
        is_whole = answer[:1] == [start] and answer[-1:] == [end]
        if best is None:
            causes: Causes = (tr("when the queue runs out, it must return None."),)
            causes = (*self.bad_step_causes, *causes) if is_whole else causes
            return Finding("invented-path", self.say_invented(given), causes)
        if not is_whole:
            backwards = len(answer) > 1 and answer[0] == end
            cause = (
                tr("it was traced back and not reversed.")
                if backwards
                else tr("an end is left off.")
            )
            return Finding(
                "wrong-ends",
                tr(
                    "It gave {given}, which does not run from {start} to {end}.",
                    given=given,
                    start=start,
                    end=end,
                ),
                (cause,),
            )
        for index, (a, b) in enumerate(pairwise(answer)):
            if b not in neighbors(a):
                symptom = tr(
                    "It gave {given}, but {a} to {b} is not one step.", given=given, a=a, b=b
                )
                if b not in answer[: index + 1] and any(b in neighbors(x) for x in answer[:index]):
                    return Finding("visit-order", symptom, (self.visit_order_cause,))
                return Finding("bad-step", symptom, self.bad_step_causes)
        if len(answer) > len(best):
            symptom = plural(
                "It gave {given}, which is {count:,} step longer than {best}.",
                "It gave {given}, which is {count:,} steps longer than {best}.",
                len(answer) - len(best),
                given=given,
                best=_shown(best),
            )
            return Finding("not-shortest", symptom, self._too_long_causes(answer))
        return None

    def explain_stop(self, case: Question, finding: Finding) -> Finding:
        if finding.kind == "nothing-there" and finish(breadth_first(*case.question())) is None:
            cause = tr(
                "it reads the front of an empty queue. Loop only while the queue holds something, "
                "then return None."
            )
            return Finding(
                "empty-queue",
                f"{self.no_path_here} {finding.symptom}",
                (cause,),
                finding.line,
            )
        return super().explain_stop(case, finding)

    def _missed_causes(self, case: Question) -> Causes:
        return (GIVES_UP, tr("it leaves the loop over neighbours early, so some are never tried."))

    def _too_long_causes(self, answer: list[Any]) -> Causes:
        return (STACK, tr("it leaves the loop over neighbours early, or overwrites a parent."))


def _shown(path: list[Any]) -> str:
    return f"[{some_of(path, 12)}]"
