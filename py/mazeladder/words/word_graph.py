"""Which words are one letter apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property

from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.jobs import Job, Progress, finish
from mazeladder.messages import tr
from mazeladder.words.letters import blanked, in_abc_order, letters, patterns

Buckets = dict[str, list[str]]

_MOST_REMEMBERED = 100  # neighbours of one word
_MOST_LONE_BUCKETS = 500_000
_STRETCH = 8  # letters


class WordGraph:
    """Words that fit one pattern, such as c_ld, share a bucket and are all neighbours.

    A ladder mostly keeps to one length of word, so each length is indexed only when it is needed.
    """

    def __init__(self, words: Collection[str]) -> None:
        self.words = words
        self.neighbors = remembered(self._neighbors)
        self._indexes: dict[int, _Index] = {}
        self._anagrams: dict[int, Buckets] = {}

    @cached_property
    def by_length(self) -> dict[int, list[str]]:
        groups = defaultdict(list)
        for word in self.words:
            groups[len(word if word.isascii() else letters(word))].append(word)
        return dict(groups)

    def index(self, length: int) -> Job[None]:
        """Index one length now, with progress, rather than in the middle of a search."""
        if length not in self._indexes:
            index = _Index(self.words)
            yield from index.fill(sorted(self.by_length.get(length, ())), length)
            self._indexes[length] = index

    def count_edges_and_components(self) -> tuple[int, int]:
        """How many pairs of words are neighbours, and how many islands they form."""
        numbers = {word: number for number, word in enumerate(self.words)}
        islands = DisjointSets(len(numbers))
        edges = 0
        for length, words in self.by_length.items():
            for buckets in _buckets_by_place(words, length, only_shared=True):
                for head, *others in buckets.values():
                    edges += len(others) * (len(others) + 1) // 2
                    for word in others:
                        islands.union(numbers[head], numbers[word])
        return edges, islands.count

    def around(self, words: Iterable[str], resize: bool = False) -> set[str]:
        """All that is a step from any of these, and perhaps themselves. No bucket is read twice."""
        buckets = {id(b): b for word in words for b in self._buckets_of(word, resize)}
        return set().union(*buckets.values())

    def resized(self, word: str) -> list[str]:
        """The words made by dropping or adding a letter."""
        return list(dict.fromkeys(other for each in self._resizings(word) for other in each))

    def rearranged(self, word: str) -> list[str]:
        """The words made of the same letters in another order."""
        length = len(letters(word))
        if length not in self._anagrams:
            groups = self._anagrams[length] = {}
            for other in sorted(self.by_length.get(length, ())):
                groups.setdefault(in_abc_order(other), []).append(other)
        group = self._anagrams[length].get(in_abc_order(word), ())
        return [other for other in group if other != word]

    def _neighbors(self, word: str) -> list[str]:
        """The words made by changing a letter. `word` itself need not be in the list."""
        return [other for each in self._buckets_of(word) for other in each if other != word]

    def _buckets_of(self, word: str, resize: bool = False) -> list[Sequence[str]]:
        changes = self._fitting(patterns(word), are_new=word not in self.words)
        return changes + self._resizings(word) if resize else changes

    def _resizings(self, word: str) -> list[Sequence[str]]:
        shorter = [other for other in patterns(word, blank="") if other in self.words]
        parts = letters(word)
        gaps = ["".join((*parts[:gap], " ", *parts[gap:])) for gap in range(len(parts) + 1)]
        return [shorter, *self._fitting(gaps, are_new=True)]

    def _fitting(self, wanted: list[str], are_new: bool) -> list[Sequence[str]]:
        length = len(wanted)  # A word has a pattern for each of its letters.
        if length not in self._indexes:
            finish(self.index(length))
        index = self._indexes[length]
        found = map(index.fitting if are_new and index.alphabet else index.buckets.get, wanted)
        return [bucket for bucket in found if bucket]


class _Index:
    """The buckets of one length. Most hold a lone word, so a huge list does not keep those."""

    def __init__(self, words: Collection[str]) -> None:
        self.words = words
        self.buckets: Buckets = {}
        self.alphabet: list[str] = []  # with which to find a lone word again

    def fill(self, words: list[str], length: int) -> Job[None]:
        if len(words) * length > _MOST_LONE_BUCKETS:
            self.alphabet = sorted(set().union(*map(letters, words)))
        for place, buckets in enumerate(_buckets_by_place(words, length, bool(self.alphabet))):
            self.buckets |= buckets
            if len(words) > 1_000:
                yield Progress(tr("Sorting words"), place / length)

    def fitting(self, pattern: str) -> list[str]:
        tries = (pattern.replace(" ", letter) for letter in self.alphabet)
        return self.buckets.get(pattern) or [word for word in tries if word in self.words]


def _buckets_by_place(words: list[str], length: int, only_shared: bool) -> Iterator[Buckets]:
    """For each place in turn, the words by what is left when that letter is blanked."""
    spelt = every = list(map(letters, words))
    for at in range(length):
        if only_shared and length > _STRETCH and at % _STRETCH == 0:
            # A word that is alone with a whole stretch blanked is alone at each place in it.
            rests = [blanked(parts, at, _STRETCH) for parts in every]
            counts = Counter(rests)
            spelt = [parts for parts, rest in zip(every, rests, strict=True) if counts[rest] > 1]
        buckets = defaultdict(list)
        for parts in spelt:
            buckets[blanked(parts, at)].append(parts if isinstance(parts, str) else "".join(parts))
        yield {key: each for key, each in buckets.items() if each[1:]} if only_shared else buckets


def remembered(neighbors: Callable[[str], list[str]]) -> Callable[[str], Sequence[str]]:
    """Keeps short answers only: in a bucket of 20,000 words, each has 19,999 neighbours."""

    class Memory(dict[str, Sequence[str]]):
        def __missing__(self, word: str) -> Sequence[str]:
            found = tuple(neighbors(word))
            if len(found) <= _MOST_REMEMBERED:
                self[word] = found
            return found

    return Memory().__getitem__
