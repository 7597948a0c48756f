"""Fair puzzles: par is the true shortest in the whole list, and known words can reach it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazeladder.jobs import Job
from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.messages import Lazy, tr
from mazeladder.words.languages import ENGLISH
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.spelling_list import SpellingList
from mazeladder.words.word_list import BUNDLED_LISTS, WordList


class Source(NamedTuple):
    """The list that puzzles are made from, and how a link names it."""

    words: WordList
    choice: ListChoice


def open_source(choice: ListChoice) -> Job[Source]:
    return Source((yield from choice.open()), choice)


def source_for(spelling: SpellingList, choice: ListChoice) -> Job[Source]:
    """Our English words must not join up those of another language."""
    if not spelling.is_english and choice.words in BUNDLED_LISTS and choice.language is ENGLISH:
        choice = replace(ListChoice.of_own(tr("Spelling words"), spelling.words), age=choice.age)
        choice.remember(WordList.of_words(Lazy("this word list"), spelling.words))
    return open_source(choice)


@dataclass(frozen=True)
class Puzzle:
    settings: LadderSettings
    answer: tuple[str, ...]
    choice: ListChoice

    @property
    def par(self) -> int:
        return len(self.answer) - 1

    def to_fields(self) -> dict[str, str]:
        """Those of the link that plays it."""
        return self.settings.to_fields() | self.choice.unusual_fields() | {"mode": "play"}


def pars_from(
    start: str, known: Container[str], highest_par: int, words: WordList
) -> dict[str, int]:
    """The known words that no ladder reaches sooner than one of known words does, with their pars.

    Two breadth-first searches keep in step: one through all words, and one that may only stand on
    the known words of the first one's newest ring.
    """
    neighbors = words.graph.neighbors
    seen, ring, known_ring = {start}, {start}, {start}
    pars: dict[str, int] = {}
    for par in range(1, highest_par + 1):
        ring = set().union(*map(neighbors, ring)) - seen
        seen |= ring
        known_ring = {w for w in set().union(*map(neighbors, known_ring)) & ring if w in known}
        if not known_ring:
            break
        pars |= dict.fromkeys(sorted(known_ring), par)  # A set's order differs between machines.
    return pars


def solved_puzzle(start: str, end: str, source: Source) -> Puzzle | None:
    """The puzzle with the answer that the Ladder tab gives, or None if there is no ladder."""
    settings = LadderSettings(start, end, any_ends=not {start, end} <= source.words.ranks.keys())
    ladder = find_answer(settings, source.words).ladder
    return Puzzle(settings, tuple(ladder), source.choice) if ladder else None


def fair_puzzle(start: str, end: str, known: Container[str], source: Source) -> Puzzle | None:
    """None unless the answer that players are shown keeps to known words."""
    puzzle = solved_puzzle(start, end, source)
    return puzzle if puzzle and all(word in known for word in puzzle.answer[1:-1]) else None
