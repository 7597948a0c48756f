"""Fair puzzles: par is the true shortest in the full list, and known words can reach it."""

from collections.abc import Set
from dataclasses import dataclass

from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.words.word_list import bundled_list


@dataclass(frozen=True)
class Puzzle:
    settings: LadderSettings
    answer: tuple[str, ...]

    @property
    def par(self) -> int:
        return len(self.answer) - 1

    def to_fields(self) -> dict[str, str]:
        """Those of the link that plays it."""
        return self.settings.to_fields() | {"mode": "play"}


def pars_from(start: str, known: Set[str], highest_par: int) -> dict[str, int]:
    """The known words that no ladder reaches sooner than one of known words does, with their pars.

    Two breadth-first searches keep in step: one through all words, and one that may only stand on
    the known words of the first one's newest ring.
    """
    neighbors = bundled_list("full").graph.neighbors
    seen, ring, known_ring = {start}, {start}, {start}
    pars: dict[str, int] = {}
    for par in range(1, highest_par + 1):
        ring = set().union(*map(neighbors, ring)) - seen
        seen |= ring
        known_ring = set().union(*map(neighbors, known_ring)) & ring & known
        if not known_ring:
            break
        pars |= dict.fromkeys(sorted(known_ring), par)  # A set's order differs between machines.
    return pars


def solved_puzzle(start: str, end: str) -> Puzzle | None:
    """The puzzle with the answer that the Ladder tab gives, or None if there is no ladder."""
    words = bundled_list("full")
    settings = LadderSettings(start, end, any_ends=not {start, end} <= words.ranks.keys())
    ladder = find_answer(settings, words).ladder
    return Puzzle(settings, tuple(ladder)) if ladder else None


def fair_puzzle(start: str, end: str, known: Set[str]) -> Puzzle | None:
    """None unless the answer that players are shown keeps to known words."""
    puzzle = solved_puzzle(start, end)
    return puzzle if puzzle and all(word in known for word in puzzle.answer[1:-1]) else None
