"""Making clue ladders: between related words while those last, and then between any."""

from collections.abc import Iterator, Mapping

from mazeladder.chance import Chance
from mazeladder.ladder.clued.pool import Pool
from mazeladder.ladder.puzzle_words import is_good_end
from mazeladder.ladder.puzzles import PuzzleSettings
from mazeladder.ladder.variety import Variety
from mazeladder.paper.pictures import pictures
from mazeladder.words.ages import AGES, age_words
from mazeladder.words.clue_book import BLANK, our_clues, titled_pairs

Words = tuple[str, ...]

_SIZES = dict(zip(AGES, (range(6, 8), range(7, 9), range(8, 11)), strict=True))  # in words
_FEWEST_WORDS = 3  # A user's small list may allow no more.
_BEAM = 14  # part-made ladders that the search keeps
_MOST_MISSES = 150  # in a row, before a list counts as used up


def ladder_sizes(age: int, level: str) -> range:
    sizes = _SIZES[age]
    return {"easy": sizes[:1], "hard": sizes[-1:]}.get(level, sizes)


class Maker:
    """Ladders need not be shortest, so there are many to choose from. It looks for good ones."""

    def __init__(self, pool: Pool, settings: PuzzleSettings, variety: Variety) -> None:
        self.pool, self.settings, self.variety = pool, settings, variety
        self.chance = Chance(f"{settings.seed} {pool.age} {settings.level}")
        self.sizes = ladder_sizes(pool.age, settings.level)
        self._costs: dict[str, float] = {}

    def ladders(self) -> Iterator[Words]:
        """Each differs from all before it. None is marked as used: `Variety.pick` does that."""
        seen = set(map(tuple, self.variety.ladders))
        ends = {(words[0], words[-1]) for words in seen}
        for start, end in () if self.pool.own else self._pairs():
            if (start, end) not in ends and (words := self._between(start, end)):
                yield words
        starts, misses = sorted(self.pool.own or self.pool.words), 0
        while misses < _MOST_MISSES:
            words = self._from(self.chance.choice(starts))
            if words and words not in seen:
                seen |= {words, words[::-1]}
                misses = 0
                yield words
            else:
                misses += 1

    def _pairs(self) -> list[Words]:
        pairs = [pair for pair in titled_pairs() if self.pool.words.issuperset(pair)]
        if day := self.settings.day:  # The days take the pairs in turn, so none comes round soon.
            pairs = [pair for pair in pairs if self.pool.are_within(self.sizes[-1] - 1, *pair)]
            order = list(Chance("daily").shuffled(len(pairs)))
            turn = day.toordinal() % max(len(pairs), 1)
            return [pairs[index] for index in order[turn:] + order[:turn]]
        return [pairs[index] for index in self.chance.shuffled(len(pairs))]

    def _between(self, start: str, end: str) -> Words | None:
        to_go = self.pool.distances_from(end, self.sizes[-1] - 1)
        if start not in to_go:
            return None
        sizes = [size for size in self.sizes if size > to_go[start]]
        found = (self._search(start, sizes[at], to_go) for at in self.chance.shuffled(len(sizes)))
        return next((words for words in found if words[-1] == end), None)

    def _from(self, start: str) -> Words | None:
        words = self._search(start, self.chance.choice(self.sizes), None)
        return words if len(words) >= (_FEWEST_WORDS if self.pool.own else self.sizes[0]) else None

    def _search(self, start: str, size: int, to_go: Mapping[str, int] | None) -> Words:
        """Beam search: add a rung to each of the best few ladders, and keep the best few again.

        `to_go` says how far each word is from the goal, if there is one.
        """
        self._costs.clear()
        beam: list[tuple[float, Words]] = [(0, (start,))]
        for left in range(size - 2, -1, -1):
            best: dict[str, tuple[float, Words]] = {}  # by last word, so that the few differ
            for cost, words in beam:
                for word in self.pool.steps(words[-1]):
                    is_on_course = to_go is None or min(left, 1) <= to_go.get(word, size) <= left
                    if is_on_course and word not in words:
                        longer = (
                            cost + self._cost(word) + self._dullness(words, word),
                            (*words, word),
                        )
                        best[word] = min(longer, best.get(word, longer))
            if not best:
                break
            beam = sorted(best.values())[:_BEAM]
        return beam[0][1]

    def _cost(self, word: str) -> float:
        if word not in self._costs:
            cost = self.chance.fraction() * 2 + self.variety.uses(word)
            cost += 20 * self.variety.overuse(word)
            self._costs[word] = cost + (0 if word in self.pool.own else self._flaws(word))
        return self._costs[word]

    def _flaws(self, word: str) -> float:
        """Things and doing words make the best clues, and older children want older words."""
        age = self.pool.age
        flaws = 1.5 * (not is_good_end(word)) + 0.7 * (BLANK in our_clues().get(word, BLANK))
        flaws += (len(word) < 3) * age / 4 + (age - age_words(age)[word]) / 3
        flaws += 2 * bool(self.pool.own)
        return flaws - (age == AGES[0] and word in pictures())

    def _dullness(self, words: Words, word: str) -> float:
        """A rung is dull if it could be skipped, as "cot" can in cat, cot, cut."""
        if len(words) < 2:
            return 0
        steps = self.pool.steps(word)
        return 2.5 * (words[-2] in steps) + 1.5 * any(other in steps for other in words[:-2])
