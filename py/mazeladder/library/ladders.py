"""Word ladders, and puzzles made of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Self, SupportsIndex

from mazeladder.ladder.answer import Answer, find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.library.keywords import Entries, Keywords
from mazeladder.links.link import read_fields
from mazeladder.local.lists import chosen_list
from mazeladder.local.puzzles import choose_puzzles, summary_of


@dataclass(frozen=True)
class Ladder:
    """A shortest ladder between two words: of those, the one with the commonest words."""

    words: list[str]
    count: int  # of the ladders that are as short
    _answer: Answer = field(repr=False, compare=False)

    @classmethod
    def find(
        cls,
        start: str,
        end: str,
        *,
        words: Entries | None = None,
        added_to: str | None = None,
        age: SupportsIndex | None = None,
        avoid: Iterable[str] = (),
        resize: bool = False,
        any_ends: bool = False,
        column: str | SupportsIndex | None = None,
        encoding: str | None = None,
        excel_tab: str | None = None,
    ) -> Self | None:
        """None if there is no ladder. `words` is one of our lists, a file, or the words."""
        request = Keywords(locals())
        rules = {name: request[name] for name in ("age", "avoid", "resize", "any-ends")}
        fields = read_fields("ladder", "", {"from": start, "to": end, **rules})
        answer = find_answer(LadderSettings.from_fields(fields), chosen_list(request, fields))
        return cls(answer.ladder, answer.count, answer) if answer.ladder else None

    def all(self) -> Iterator[list[str]]:
        """Each of the shortest ladders, in sorted order, made as it is asked for."""
        return self._answer.ladders()

    def __str__(self) -> str:
        return " -> ".join(self.words)


@dataclass(frozen=True)
class Puzzle:
    """A ladder to be found. Only a clue ladder has a title, clues and instructions."""

    answer: list[str]
    link: str  # that plays it
    title: str
    clues: dict[str, str]  # for each word but the first
    instructions: dict[str, str]  # likewise

    @classmethod
    def choose(
        cls,
        *,
        count: SupportsIndex | None = None,
        kind: str | None = None,
        level: str | None = None,
        length: SupportsIndex | None = None,
        seed: str | SupportsIndex | None = None,
        daily: date | str | None = None,
        trail: SupportsIndex | None = None,
        age: SupportsIndex | None = None,
        words: Entries | None = None,
        added_to: str | None = None,
        spelling: Entries | None = None,
        column: str | SupportsIndex | None = None,
        encoding: str | None = None,
        excel_tab: str | None = None,
    ) -> list[Self]:
        """As `mazeladder puzzle` does. `words` and `spelling` are files, or the words."""
        return [
            cls(
                list(each["ladder"]),
                each["link"],
                each.get("title", ""),
                each.get("clues", {}),
                each.get("instructions", {}),
            )
            for each in map(summary_of, choose_puzzles(Keywords(locals())))
        ]

    @property
    def start(self) -> str:
        return self.answer[0]

    @property
    def end(self) -> str:
        return self.answer[-1]

    @property
    def par(self) -> int:
        """The steps in the answer."""
        return len(self.answer) - 1

    def __repr__(self) -> str:
        return f"<Puzzle {self.start} -> {'?' if self.clues else self.end} par={self.par}>"
