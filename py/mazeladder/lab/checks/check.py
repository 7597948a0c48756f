"""What the five checks have in common."""

import reprlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Generic, TypeVar

from mazeladder.lab.finding import Finding
from mazeladder.lab.student import as_plain_error

Case = TypeVar("Case")
_MOST_ITEMS = 100_000


class Check(ABC, Generic[Case]):
    """Tries a student's code on cases, and judges only what it gives back."""

    defines: str  # the name that the student's code must define
    kinds: tuple[str, ...]  # of wrong answer, the most telling first
    endless_causes: tuple[str, ...] = ("a loop's test never becomes false.",)
    slow_advice: str

    @abstractmethod
    def cases(self) -> Iterator[Case]:
        """Seeded, and the smallest first."""

    @abstractmethod
    def example(self) -> Case:
        """The case that Run plays."""

    @abstractmethod
    def large_case(self) -> Case:
        """A case on which correct but slow code runs out of time."""

    @abstractmethod
    def describe(self, case: Case) -> str:
        """The call, as the student would type it."""

    @abstractmethod
    def call(self, defined: Any, case: Case, seen: list[Any]) -> Any:
        """Give the student's answer, adding to `seen` what a watcher could see on the way."""

    @abstractmethod
    def judge(self, case: Case, answer: Any) -> Finding | None: ...

    def explain_stop(self, case: Case, finding: Finding) -> Finding:
        """Add this exercise's likely causes to a crash or an endless loop."""
        if finding.kind in ("endless", "recursion", "memory"):
            return Finding(finding.kind, finding.symptom, self.endless_causes, finding.line)
        return as_plain_error(finding)

    def smaller(self, case: Case) -> Iterator[Case]:
        """Cases with one thing taken out."""
        return iter(())


def collect(answer: object, seen: list[Any]) -> object:
    """An answer that was returned or yielded, as a list. Anything else is passed on as it is."""
    if not isinstance(answer, Iterable) or isinstance(answer, str):
        return answer
    if isinstance(answer, list) and type(answer) is list:
        return answer
    items = []
    for item in islice(answer, _MOST_ITEMS):
        items.append(item)
        seen.append(item)
    return items


def as_pair(item: object) -> tuple[int, int] | None:
    """Two whole numbers, the lower first."""
    if isinstance(item, tuple | list | set | frozenset) and len(item) == 2:
        a, b = item
        if isinstance(a, int) and isinstance(b, int):
            return min(a, b), max(a, b)
    return None


def not_pairs(answer: object) -> Finding | None:
    if not isinstance(answer, list):
        return wrong_type(answer, "a list of walls")
    for item in answer:
        if as_pair(item) is None:
            return Finding(
                "wrong-type",
                (
                    f"It gave {reprlib.repr(item)} as a wall. A wall is a pair of cell numbers, "
                    "such as (0, 1)."
                ),
            )
    return None


def wrong_type(answer: object, wanted: str) -> Finding:
    causes = ("the return is missing, or it prints its answer instead.",) if answer is None else ()
    return Finding("wrong-type", f"It gave back {reprlib.repr(answer)}, not {wanted}.", causes)


def listed(items: Iterable[object], most: int = 6) -> str:
    texts = list(map(str, items))
    return ", ".join(texts[:most]) + (f" and {len(texts) - most} more" if texts[most:] else "")
