"""Which words are one letter apart."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import chain

from mazeladder.graph.disjoint_sets import DisjointSets


class WordGraph:
    """Words that fit one pattern, such as c_ld, share a bucket and are all neighbours.

    A ladder keeps to one length of word, so each length is indexed only when it is needed.
    """

    def __init__(self, words: Collection[str]) -> None:
        self.words = words
        self.neighbors = cache(self._neighbors)
        self._buckets = cache(self._fill_buckets)

    def count_edges_and_components(self) -> tuple[int, int]:
        """How many pairs of words are neighbours, and how many islands they form."""
        numbers = {word: number for number, word in enumerate(self.words)}
        islands = DisjointSets(len(numbers))
        edges, components = 0, len(numbers)
        for length in set(map(len, self.words)):
            for head, *others in self._fill_buckets(length).values():
                edges += len(others) * (len(others) + 1) // 2
                for word in others:
                    a, b = islands.find(numbers[head]), islands.find(numbers[word])
                    if a != b:
                        islands.union_roots(a, b)
                        components -= 1
        return edges, components

    def _neighbors(self, word: str) -> tuple[str, ...]:
        buckets = self._buckets(len(word))
        alike = chain.from_iterable(buckets.get(pattern, ()) for pattern in _patterns(word))
        return tuple(other for other in alike if other != word)

    def _fill_buckets(self, length: int) -> dict[str, list[str]]:
        buckets = defaultdict(list)
        for word in sorted(word for word in self.words if len(word) == length):
            for pattern in _patterns(word):
                buckets[pattern].append(word)
        return buckets


def _patterns(word: str) -> list[str]:
    # A space is the blank, since no word holds one.
    return [f"{word[:index]} {word[index + 1 :]}" for index in range(len(word))]
