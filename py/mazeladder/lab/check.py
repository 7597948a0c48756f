"""What every exercise's check has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Generic, TypeVar

from mazeladder.lab.finding import Causes, Finding
from mazeladder.lab.student import as_plain_error
from mazeladder.messages import Lazy, plural, tr

Case = TypeVar("Case")
_MOST_ITEMS = 100_000


class Check(ABC, Generic[Case]):
    """Tries a student's code on cases, and judges only what it gives back."""

    defines: str  # the name that the student's code must define
    kinds: tuple[str, ...]  # of wrong answer, the most telling first
    endless_causes: Causes = (Lazy("a loop's test never becomes false."),)
    slow_advice: Lazy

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


def wrong_type(answer: object, symptom: str) -> Finding:
    causes = (
        (tr("the return is missing, or it prints its answer instead."),) if answer is None else ()
    )
    return Finding("wrong-type", symptom, causes)


def some_of(items: Iterable[object], most: int = 6) -> str:
    texts = list(map(str, items))
    first, more = ", ".join(texts[:most]), len(texts) - most  # They are shown as Python.
    return (
        plural("{first} and {count} more", "{first} and {count} more", more, first=first)
        if more > 0
        else first
    )
