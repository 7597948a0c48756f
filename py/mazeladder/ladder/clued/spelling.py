"""Clue ladders that have a week's spelling words in their blanks.

This is Kruskal's algorithm again. Each word begins as a chain of its own, and the shortest bridges
join chains end to end, for as long as the child's blanks stay at least half spelling words.
"""

from collections.abc import Collection, Sequence

from mazeladder.chance import Chance
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.clued.choosing import Words, ladder_sizes
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.clued.pool import Pool, pool_of
from mazeladder.ladder.par import source_for
from mazeladder.ladder.puzzle_words import is_good_end
from mazeladder.messages import tr
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.spelling_list import SpellingList

_LONGEST_BRIDGE = 3  # in words
_EFFORT = 100  # The order of equal joins matters, so a short list is tried several times.
_BLANKS_WANTED = 3  # Bridges that are left over lengthen ladders to this.


def ladders_for_list(
    spelling: SpellingList, choice: ListChoice, seed: str
) -> Job[tuple[list[ClueLadder], dict[str, str]]]:
    """The ladders, and each word that is in none of their blanks, with the reason."""
    source = yield from source_for(spelling, choice)
    pool, is_english = pool_of(source, spelling.blank_words), spelling.is_english
    found = yield from spelling_ladders(spelling.blank_words, pool, seed)
    blanks = {word for words in found for word in words[1:]}
    reason = tr("It is not one step from a word that we can use.")
    return (
        [ClueLadder.of_words(words, pool.age, {}, is_english) for words in found],
        {word: spelling.flaw(word) or reason for word in spelling.words if word not in blanks},
    )


def spelling_ladders(
    words: Sequence[str], pool: Pool, seed: str, avoid: Collection[str] = ()
) -> Job[list[Words]]:
    """Only a word that is a step from no other is left out. `avoid` is of words used elsewhere."""
    chance = Chance(seed)
    words = [word for word in words if pool.steps(word)]
    joins = []
    for done, word in enumerate(words):
        yield Progress(tr("Pairing words"), done / len(words))
        distances = pool.distances_from(word, _LONGEST_BRIDGE + 1)
        joins += [(distances[other], word, other) for other in words[:done] if other in distances]
    tries = []
    for _ in range(1 + _EFFORT // max(len(words), 10)):
        cover = _Cover([words[index] for index in chance.shuffled(len(words))], pool, chance, avoid)
        for _, word, other in sorted(joins, key=lambda join: (join[0], chance.fraction())):
            cover.join(word, other)
        tries.append(cover.ladders())
    return min(tries, key=lambda ladders: _flaws(ladders, set(words)))


def _flaws(ladders: list[Words], spelling: set[str]) -> tuple[int, int, int]:
    """Worst is a spelling word that is given. Then come scraps of ladders, and wasted paper."""
    given = sum(words[0] in spelling for words in ladders)
    scraps = sum(len(words) <= _BLANKS_WANTED for words in ladders)
    return given, scraps + len(ladders), sum(map(len, ladders))


class _Cover:
    def __init__(
        self, words: Sequence[str], pool: Pool, chance: Chance, avoid: Collection[str]
    ) -> None:
        self.pool, self.chance = pool, chance
        self.spelling, self.used = set(words), {*words, *avoid}
        self.chain_ending_in: dict[str, Words] = {word: (word,) for word in words}
        self.spare_bridges = len(words)
        self.most_blanks = ladder_sizes(pool.age, "hard")[0] - 1

    def join(self, word: str, other: str) -> None:
        head, tail = self.chain_ending_in.get(word), self.chain_ending_in.get(other)
        if not head or not tail or head == tail:
            return
        room = min(self.most_blanks - len(head) - len(tail), self.spare_bridges, _LONGEST_BRIDGE)
        bridge = self._bridge(word, other, room)
        if bridge is not None:
            chain = (
                *(head if head[-1] == word else head[::-1]),
                *bridge,
                *(tail if tail[0] == other else tail[::-1]),
            )
            del self.chain_ending_in[word], self.chain_ending_in[other]
            self.chain_ending_in[chain[0]] = self.chain_ending_in[chain[-1]] = chain
            self.used.update(bridge)
            self.spare_bridges -= len(bridge)

    def ladders(self) -> list[Words]:
        """Each chain, under a word that is given. The longest ladder comes first."""
        chains = sorted(dict.fromkeys(self.chain_ending_in.values()), key=len)
        ladders = [self._with_first_word(chain) for chain in chains]
        for blanks in range(1, _BLANKS_WANTED):
            for index, ladder in enumerate(ladders):
                is_short = len(ladder) - 1 == blanks and self.spare_bridges > 0
                if is_short and (above := self._unused_beside(ladder[0])):
                    ladders[index] = (above[0], *ladder)
                    self.used.add(above[0])
                    self.spare_bridges -= 1
        return sorted((each for each in ladders if each[1:]), key=len, reverse=True)

    def _with_first_word(self, chain: Words) -> Words:
        for way in (chain, chain[::-1]):
            if unused := self._unused_beside(way[0]):
                self.used.add(unused[0])
                return (unused[0], *way)
        for way in (chain, chain[::-1]):  # It must be one that is printed elsewhere too.
            if others := [word for word in self.pool.steps(way[0]) if word not in way]:
                return (min(others, key=self.spelling.__contains__), *way)
        self.spare_bridges -= 1  # The first spelling word is given, so it is no blank.
        return chain

    def _bridge(self, start: str, end: str, longest: int) -> Words | None:
        """The fewest unused words that join these two."""
        bridges: dict[str, Words] = {start: ()}
        ring = [start]
        for _ in range(longest + 1):
            for word in ring:
                if end in self.pool.steps(word):
                    return bridges[word]
            beyond = {new: word for word in ring[::-1] for new in self._unused_beside(word)}
            ring = self._best_first([word for word in beyond if word not in bridges])
            bridges |= {word: (*bridges[beyond[word]], word) for word in ring}
        return None

    def _unused_beside(self, word: str) -> list[str]:
        return self._best_first([each for each in self.pool.steps(word) if each not in self.used])

    def _best_first(self, words: list[str]) -> list[str]:
        return sorted(words, key=lambda w: (len(w) < 3, not is_good_end(w), self.chance.fraction()))
