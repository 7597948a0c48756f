"""The words that a clue ladder may use, and the steps between them."""

from collections.abc import Collection, Iterable
from functools import cache

from mazeladder.graph.shortest_paths import shortest_layers
from mazeladder.ladder.clued.ladder import DEFAULT_AGE
from mazeladder.ladder.par import Source
from mazeladder.ladder.puzzle_words import known_words
from mazeladder.words.ages import AGES, age_words
from mazeladder.words.languages import ENGLISH
from mazeladder.words.word_graph import WordGraph, remembered

_LONGEST = dict(zip(AGES, (5, 6, 6), strict=True))  # Longer words leave no room for their clues.


class Pool:
    def __init__(self, age: int, ours: Collection[str], own: Iterable[str] = ()) -> None:
        self.age, self.own = age, set(own)
        self.words = self.own.union(ours)
        self._graph = WordGraph(self.words)
        self.steps = remembered(self._steps)

    def _steps(self, word: str) -> list[str]:
        graph = self._graph
        return [*graph.neighbors(word), *graph.resized(word), *graph.rearranged(word)]

    def are_within(self, steps: int, start: str, end: str) -> bool:
        layers = shortest_layers(start, end, lambda ring: set().union(*map(self.steps, ring)))
        return 0 < len(layers) <= steps + 1

    def distances_from(self, start: str, farthest: int) -> dict[str, int]:
        """Breadth-first search, so the nearest come first."""
        distances, ring = {start: 0}, [start]
        for distance in range(1, farthest + 1):
            around = dict.fromkeys(other for word in ring for other in self.steps(word))
            ring = [word for word in around if word not in distances]
            distances |= dict.fromkeys(ring, distance)
        return distances


def pool_of(source: Source, more: Collection[str] = ()) -> Pool:
    """A user's own words, and those of ours that are in the list and suit the age."""
    words, choice = source
    age = choice.reader_age or DEFAULT_AGE
    if choice.words == "full" and not more:
        return _usual_pool(age)
    known = age_words(age) if choice.language is ENGLISH else known_words(source)[-1]
    ours = [word for word in known if word in words.ranks]
    return Pool(age, ours, [*words.own, *more])


@cache
def _usual_pool(age: int) -> Pool:
    return Pool(age, [word for word in age_words(age) if len(word) <= _LONGEST[age]])
