"""What the page layout needs to know about a puzzle."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from mazeladder.jobs import Job
from mazeladder.messages import Lazy
from mazeladder.paper.marks import Mark, Rect


class Artwork(NamedTuple):
    marks: list[Mark]
    warnings: Sequence[Lazy] = ()  # for the teacher, whose language may not be the sheet's


class Item(Protocol):
    """One puzzle. The layout draws its number, instruction, code, caption and QR code."""

    @property
    def link(self) -> str:
        """The fragment that opens it ready to play, or empty if there is none."""

    @property
    def code(self) -> str:
        """Matches a sheet with its key. It may be empty."""

    @property
    def caption(self) -> str:
        """Small print, such as a maze's seed."""

    @property
    def instruction(self) -> str:
        """One sentence that tells a child what to do. It is printed once a page."""

    @property
    def is_narrow(self) -> bool:
        """Whether its label is best put beside it."""

    def name(self, number: int) -> str:
        """Such as "Maze 7"."""

    def describe_page(self, first: int, last: int, key: bool) -> str:
        """For those who cannot see a page that holds these numbers."""

    def draw(self, area: Rect, key: bool) -> Job[Artwork]:
        """The puzzle, or with `key` its answer, inside `area`."""


class Strip(NamedTuple):
    """Something with no label, as wide as the page."""

    height: float
    draw: Callable[[Rect], Iterable[Mark]]
