"""What `solve_maze` and `find_ladder` share. Both must give a shortest path, or None."""

from abc import abstractmethod
from dataclasses import replace
from itertools import pairwise
from typing import Any, Protocol, TypeVar

from mazeladder.graph.search import Neighbors, breadth_first
from mazeladder.jobs import finish
from mazeladder.lab.check import Check, some_of
from mazeladder.lab.finding import Finding
from mazeladder.lab.values import brief
from mazeladder.messages import Lazy, plural, tr

# A case that `forgets` answers each question only this often, which stands in for a visited set.
MOST_ASKINGS = 10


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

    @abstractmethod
    def say_missed(self, path: str) -> str: ...

    @abstractmethod
    def say_invented(self, given: str) -> str: ...

    @abstractmethod
    def say_wrong_type(self, given: str) -> str: ...

    def say_bad_step(self, case: Question, given: str, a: object, b: object) -> str:
        return tr("It gave {given}, but {a} to {b} is not one step.", given=given, a=a, b=b)

    def judge(self, case: Question, answer: Any) -> Finding | None:
        start, end, neighbors = case.question()
        best = finish(breadth_first(start, end, neighbors))
        if answer is None:
            return Finding("missed-path", self.say_missed(_shown(best))) if best else None
        if not isinstance(answer, list) or not all(isinstance(x, type(start)) for x in answer):
            return Finding("wrong-type", self.say_wrong_type(brief(answer)))
        given = _shown(answer)
        if best is None:
            return Finding("invented-path", self.say_invented(given))
        if answer[:1] != [start] or answer[-1:] != [end]:
            symptom = tr(
                "It gave {given}, which does not run from {start} to {end}.",
                given=given,
                start=start,
                end=end,
            )
            return Finding("wrong-ends", symptom)
        for index, (a, b) in enumerate(pairwise(answer)):
            if b not in neighbors(a):
                symptom = self.say_bad_step(case, given, a, b)
                is_visit = b not in answer[: index + 1] and any(
                    b in neighbors(x) for x in answer[:index]
                )
                return Finding("visit-order" if is_visit else "bad-step", symptom)
        if len(answer) > len(best):
            symptom = plural(
                "It gave {given}, which is {count:,} step longer than {best}.",
                "It gave {given}, which is {count:,} steps longer than {best}.",
                len(answer) - len(best),
                given=given,
                best=_shown(best),
            )
            return Finding("not-shortest", symptom)
        return None

    def judge_stop(self, case: Question, finding: Finding) -> Finding:
        if not finding.was_empty or finish(breadth_first(*case.question())):
            return finding
        return replace(
            finding, kind="empty-queue", symptom=f"{self.no_path_here} {finding.symptom}"
        )


def _shown(path: list[Any]) -> str:
    return f"[{some_of(path, 12)}]"
