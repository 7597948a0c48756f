"""What every exercise's check has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from mazeladder.lab.finding import Finding
from mazeladder.links.fields import Fields
from mazeladder.messages import Lazy, plural

Case = TypeVar("Case")
_MOST_ITEMS = 100_000


class Input(NamedTuple):
    """One box of the form in which a student chooses a case."""

    name: str
    label: Lazy
    if_empty: Lazy | None = None  # what then happens, for a box that may be


class Check(ABC, Generic[Case]):
    """The cases that a student's code is tried on. Only what it gives back is judged."""

    defines: str  # the name that the student's code must define
    kinds: tuple[str, ...]  # of wrong answer, the most telling first
    inputs: tuple[Input, ...]
    slow_advice: Lazy

    @abstractmethod
    def telling_cases(self) -> Iterable[Case]:
        """Those that tell known algorithms apart, the smallest first. They are always run."""

    @abstractmethod
    def random_cases(self) -> Iterable[Case]:
        """Seeded. Slow code gets through only some of them."""

    @abstractmethod
    def large_cases(self) -> Iterable[Case]:
        """Those on which right but slow code may run out of steps, the smallest first."""

    @abstractmethod
    def example(self) -> Case:
        """The case that Run plays, until the student chooses another."""

    @abstractmethod
    def read_case(self, fields: Fields) -> Case:
        """From the boxes of `inputs`. Raises InputError."""

    @abstractmethod
    def write_case(self, case: Case) -> Fields:
        """What `read_case` reads as this very case."""

    @abstractmethod
    def describe(self, case: Case) -> str:
        """The call, as the student would type it."""

    @abstractmethod
    def call(self, defined: Any, case: Case, seen: list[Any]) -> Any:
        """Give the student's answer, adding to `seen` what a watcher could see on the way."""

    @abstractmethod
    def judge(self, case: Case, answer: Any) -> Finding | None: ...

    def judge_stop(self, case: Case, finding: Finding) -> Finding:
        """What a crash means in this exercise."""
        return finding

    def refine(self, case: Case, found: Finding, run: Callable[[Case], Any]) -> Finding:
        """Says more about the smallest case, if another `run` can show it."""
        return found

    def smaller(self, case: Case) -> Iterator[Case]:
        """Cases with something taken out."""
        return iter(())


def collect(answer: object, seen: list[Any]) -> object:
    """An answer that was returned or yielded, as a list. Anything else is passed on as it is."""
    if not isinstance(answer, Iterable) or isinstance(answer, str) or type(answer) is list:
        return answer
    items = []
    for item in islice(answer, _MOST_ITEMS):
        items.append(item)
        seen.append(item)
    return items


def without_a_part(items: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    """With a half left out, then a quarter, and so on down to single items."""
    size = len(items) // 2 or len(items)
    while size:
        for at in reversed(range(0, len(items), size)):
            yield items[:at] + items[at + size :]
        size //= 2


def some_of(items: Iterable[object], most: int = 6) -> str:
    texts = list(map(str, items))
    first, more = ", ".join(texts[:most]), len(texts) - most  # They are shown as Python.
    return (
        plural("{first} and {count} more", "{first} and {count} more", more, first=first)
        if more > 0
        else first
    )
