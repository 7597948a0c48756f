"""Keeping a set of ladders varied: no word in too many, and no two much alike."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from typing import TypeVar

from mazeladder.ladder.par import Source

Ladder = TypeVar("Ladder")

_FIRST_USES = 2  # of one word
_LADDERS_FOR_EACH_MORE = 20
_PATIENCE = 250  # ladders looked at, before one with a flaw will do
_ALIKE = 100  # a worse flaw than any overuse


class Variety:
    def __init__(self, source: Source, ladders: Iterable[Sequence[str]] = ()) -> None:
        # A small list of a user's must repeat its words. With no age, a set is never cut short.
        self.most_flaws = _ALIKE - 1 if source.words.own else 0 if source.choice.age else inf
        self.ladders: list[Sequence[str]] = []
        self.has_flaws = False
        self._holding: dict[str, list[int]] = defaultdict(list)
        for words in ladders:
            self.add(words)

    def add(self, words: Sequence[str]) -> None:
        for word in words:
            self._holding[word].append(len(self.ladders))
        self.ladders.append(words)

    def uses(self, word: str) -> int:
        return len(self._holding.get(word, ()))

    def overuse(self, word: str) -> int:
        """How far one more use would go past the word's share, which grows with the set."""
        share = _FIRST_USES + len(self.ladders) // _LADDERS_FOR_EACH_MORE
        return max(0, self.uses(word) + 1 - share)

    def is_like_another(self, words: Sequence[str]) -> bool:
        """Whether two share most of their words, or most of those between the ends."""
        sharing = Counter(number for word in words for number in self._holding.get(word, ()))
        others = (self.ladders[number] for number, shared in sharing.items() if shared > 1)
        return any(
            _share_most(words, other) or _share_most(words[1:-1], other[1:-1]) for other in others
        )

    def pick(
        self, offered: Iterable[Ladder], words_of: Callable[[Ladder], Sequence[str]]
    ) -> Iterator[Ladder]:
        """Those that would spoil the set wait until nothing better can be found.

        Each choice depends only on those before it, so a longer set begins with the shorter one.
        """
        fresh, waiting = iter(offered), list[Ladder]()

        def flaws(ladder: Ladder) -> int:
            words = words_of(ladder)
            return sum(map(self.overuse, words)) + _ALIKE * self.is_like_another(words)

        while True:
            # A large set that already has flaws is not worth a long search.
            is_spoilt = self.has_flaws and len(self.ladders) > _PATIENCE // 5
            patience = _PATIENCE // 10 if is_spoilt else _PATIENCE
            for ladder in islice(fresh, patience):
                if not flaws(ladder):
                    break
                waiting.append(ladder)
            else:
                if not waiting:
                    return
                ladder = min(waiting[:patience] + waiting[patience:][-patience:], key=flaws)
                if flaws(ladder) > self.most_flaws:
                    return
                waiting.remove(ladder)
                self.has_flaws |= bool(flaws(ladder))
            self.add(words_of(ladder))
            yield ladder


def _share_most(words: Sequence[str], others: Sequence[str]) -> bool:
    return 2 * len(set(words).intersection(others)) > min(len(words), len(others))
