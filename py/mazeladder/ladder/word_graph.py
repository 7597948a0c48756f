"""Which words are one letter apart."""

from collections import defaultdict
from collections.abc import Collection, Generator
from functools import cache, cached_property

from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import Job, finish, in_slices
from mazeladder.ladder.spelling import letters, patterns

Buckets = dict[str, list[str]]


class WordGraph:
    """Words that fit one pattern, such as c_ld, share a bucket and are all neighbours.

    A ladder mostly keeps to one length of word, so each length is indexed only when it is needed.
    """

    def __init__(self, words: Collection[str]) -> None:
        self.words = words
        self.neighbors = cache(self._neighbors)
        self.resized = cache(self._resized)
        self._indexes: dict[int, Buckets] = {}

    @cached_property
    def by_length(self) -> dict[int, list[str]]:
        groups = defaultdict(list)
        for word in self.words:
            groups[len(word if word.isascii() else letters(word))].append(word)
        return dict(groups)

    def index(self, length: int) -> Job[None]:
        """Index one length now, with progress, rather than in the middle of a search."""
        if length not in self._indexes:
            words = sorted(self.by_length.get(length, ()))
            self._indexes[length] = yield from in_slices(_fill(words), "Sorting words", len(words))

    def count_edges_and_components(self) -> tuple[int, int]:
        """How many pairs of words are neighbours, and how many islands they form."""
        numbers = {word: number for number, word in enumerate(self.words)}
        islands = DisjointSets(len(numbers))
        edges, components = 0, len(numbers)
        for words in self.by_length.values():
            for head, *others in finish(_fill(words)).values():
                edges += len(others) * (len(others) + 1) // 2
                for word in others:
                    a, b = islands.find(numbers[head]), islands.find(numbers[word])
                    if a != b:
                        islands.union_roots(a, b)
                        components -= 1
        return edges, components

    def _neighbors(self, word: str) -> tuple[str, ...]:
        """The words made by changing a letter. `word` itself need not be in the list."""
        return tuple(other for other in self._fitting(patterns(word)) if other != word)

    def _resized(self, word: str) -> tuple[str, ...]:
        """The words made by dropping or adding a letter."""
        shorter = [other for other in patterns(word, blank="") if other in self.words]
        parts = letters(word)
        gaps = ["".join((*parts[:gap], " ", *parts[gap:])) for gap in range(len(parts) + 1)]
        return tuple(dict.fromkeys(shorter + self._fitting(gaps)))

    def _fitting(self, blanked: list[str]) -> list[str]:
        length = len(blanked)  # A word has a pattern for each of its letters.
        if length not in self._indexes:
            finish(self.index(length))
        buckets = self._indexes[length]
        return [word for pattern in blanked for word in buckets.get(pattern, ())]


def _fill(words: list[str]) -> Generator[None, None, Buckets]:
    buckets = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            buckets[pattern].append(word)
        yield
    return buckets
