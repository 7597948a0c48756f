"""What `solve_maze` and `find_ladder` share. Both must give a shortest path, or None."""

from itertools import pairwise
from typing import Any, Protocol, TypeVar

from mazeladder.graph.search import Neighbors, breadth_first
from mazeladder.jobs import finish
from mazeladder.lab.checks.check import Check, listed, wrong_type
from mazeladder.lab.finding import Finding
from mazeladder.wording import counted

STACK = "it takes from the end that it adds to, which is a stack. A queue takes from the front."
GIVES_UP = "it returns None from inside a loop, or has no return for the path."
ENDLESS_TRACE = "the trace back never reaches the start, since a parent was overwritten."


class Search(Protocol):
    def question(self) -> tuple[Any, Any, Neighbors[Any]]:
        """The start, the end, and the steps that are allowed."""


Question = TypeVar("Question", bound=Search)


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
    noun: str
    path: str

    def judge(self, case: Question, answer: Any) -> Finding | None:
        start, end, neighbors = case.question()
        best = finish(breadth_first(start, end, neighbors))
        if answer is None and best:
            symptom = f"It gave None, but [{listed(best, 12)}] is a {self.path}."
            return Finding("missed-path", symptom, self._missed_causes(case))
        if answer is None:
            return None
        if not isinstance(answer, list) or not all(isinstance(x, type(start)) for x in answer):
            return wrong_type(answer, f"a list of {self.noun}s or None")
        gave = f"It gave [{listed(answer, 12)}]"
        is_whole = answer[:1] == [start] and answer[-1:] == [end]
        if best is None:
            causes: tuple[str, ...] = ("when the queue runs out, it must return None.",)
            causes = (*self._bad_step_causes(), *causes) if is_whole else causes
            return Finding("invented-path", f"{gave}, but there is no {self.path}.", causes)
        if not is_whole:
            backwards = len(answer) > 1 and answer[0] == end
            cause = "it was traced back and not reversed." if backwards else "an end is left off."
            return Finding(
                "wrong-ends", f"{gave}, which does not run from {start} to {end}.", (cause,)
            )
        for index, (a, b) in enumerate(pairwise(answer)):
            if b not in neighbors(a):
                symptom = f"{gave}, but {a} to {b} is not one step."
                if b not in answer[: index + 1] and any(b in neighbors(x) for x in answer[:index]):
                    cause = (
                        f"that is the order of visits. Remember where each {self.noun} came from, "
                        "and trace back from the end."
                    )
                    return Finding("visit-order", symptom, (cause,))
                return Finding("bad-step", symptom, self._bad_step_causes())
        if len(answer) > len(best):
            extra = counted(len(answer) - len(best), "step")
            symptom = f"{gave}, which is {extra} longer than [{listed(best, 12)}]."
            return Finding("not-shortest", symptom, self._too_long_causes(answer))
        return None

    def explain_stop(self, case: Question, finding: Finding) -> Finding:
        if finding.kind == "nothing-there" and finish(breadth_first(*case.question())) is None:
            cause = (
                "it reads the front of an empty queue. Loop only while the queue holds "
                "something, then return None."
            )
            return Finding(
                "empty-queue",
                f"There is no {self.path} here. {finding.symptom}",
                (cause,),
                finding.line,
            )
        return super().explain_stop(case, finding)

    def _missed_causes(self, case: Question) -> tuple[str, ...]:
        return (GIVES_UP, "it leaves the loop over neighbours early, so some are never tried.")

    def _too_long_causes(self, answer: list[Any]) -> tuple[str, ...]:
        return (STACK, "it leaves the loop over neighbours early, or overwrites a parent.")

    def _bad_step_causes(self) -> tuple[str, ...]:
        return (
            f"a {self.noun}'s parent is recorded wrongly, or one list is shared by every path.",
        )
