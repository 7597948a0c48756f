"""The words that `find_ladder` is tried on."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.search import Neighbors
from mazeladder.words.word_graph import WordGraph


class Words(NamedTuple):
    words: tuple[str, ...]
    start: str
    end: str
    forgets: bool = False

    def question(self) -> tuple[str, str, Neighbors[str]]:
        return self.start, self.end, WordGraph(self.words).neighbors


def ladder_in(text: str) -> Words:
    """From the first word to the last."""
    words = tuple(text.split())
    return Words(words, words[0], words[-1])


EXAMPLE = Words(("con", "cot", "bot", "bat", "bit", "pit", "pig", "big", "dig"), "con", "big")
# Each is tried both ways. Between them, these steps need every letter of the alphabet.
ONE_STEP = (
    *("cat bat", "ace ice", "dog fog", "ear oar", "gum hum", "jet yet", "kit lit", "map nap"),
    *("put rut", "quit suit", "tan van", "woo zoo", "cot cut", "box boy"),
)
EACH_POSITION = ("cat bat", "cat cot", "cat cab")
REPEATED_LETTER = "tot top"
_SHAPES = (
    *("cat dog", "cat cot dog", "at it is", "a i", "cat cot cog dog", "bread broad"),
    *("see bee bed", "stone store shore", "batter better bitter", "planet planes"),
    "candles handles handled",
)
# Words of other lengths are no help, and nor are anagrams.
_NOT_STEPS = (
    "cat cots dot",
    "cat at dot",
    "cat ca co cog dog",
    "cat at cot coat cots dot",
    "car cars cats bats bat",
    "old cold cord card cart art",
    "cat act",
)
_LONG = (
    "acts arts arms aims aids bids beds bets sets sees fees feet feat flat flaw flow glow grow "
    "grew grey gray pray play plan"
)
# Here greedy searches, and others that are nearly right, go the long way round.
_TRAPS = (
    "cat cap oar tan tap van vat wan war oaf",
    "dig cot dog dot hat hog hop hot top cat",
)
_POOLS = (
    "bad bag ban bat bed beg bet bid big bin bit bog bud bug bun but cab can cap car cat cob "
    "cod cog cot cub cup cut dig dim din dip dog dot dug fan far fat fig fin fit fog fox fun "
    "had hat hen hid him hip hit hog hop hot hug hum hut lad lap led leg let lid lip lit log "
    "lot mad man map mat men met mop mud mug pan pat peg pen pet pig pin pit pot ran rat red "
    "rid rip rod rug run",
    "band bank bare bark barn bean bear beat bend bent best bind bold bond bone bore born cane "
    "card care cart cold cone cord core cork corn dare dark darn dart hand hard hare head heal "
    "hear heat held herd hold land lane lard lark lead lean lend lent line lone lord wand ward "
    "warm warn word",
)
_OTHER_LENGTHS = ("at", "be", "do", "in", "cart", "bead", "hogs", "ban", "car", "beard", "cards")


def telling_cases() -> Iterator[Words]:
    for text in (*_SHAPES[:2], *EACH_POSITION, *ONE_STEP[1:], REPEATED_LETTER):
        yield from _both_ways(ladder_in(text))
    yield EXAMPLE
    for text in (*_SHAPES[2:], *_NOT_STEPS, *_TRAPS):
        yield from _both_ways(ladder_in(text))


def _both_ways(case: Words) -> tuple[Words, Words]:
    return case, Words(case.words, case.end, case.start)


@cache
def random_cases() -> list[Words]:
    chance = Chance("ladder")
    return [
        winding(pool, size, chance) for _, size, pool in product(range(30), (5, 8, 11, 14), _POOLS)
    ]


def winding(pool: str, size: int, chance: Chance) -> Words:
    """Words that hang together thinly, so that there are long ways round and a few short cuts."""
    known = pool.split()
    neighbors = _graph_of(pool).neighbors
    chosen = [chance.choice(known)]
    while len(chosen) < size:
        near = [word for last in chosen[-2:] for word in neighbors(last) if word not in chosen]
        picks = [chance.choice(near or known) for _ in range(3)]
        word = min(picks, key=lambda word: sum(other in chosen for other in neighbors(word)))
        chosen += [word] * (word not in chosen)
    start, end, *_ = (chosen[place] for place in chance.shuffled(size))
    if chance.fraction() < 0.2:  # A gap may leave no ladder, which a word of another length hides.
        chosen.remove(next(word for word in chosen[size // 2 - 1 :] if word not in (start, end)))
        chosen.append(chance.choice(_OTHER_LENGTHS))
    return Words(tuple(sorted(set(chosen))), start, end)


@cache
def _graph_of(pool: str) -> WordGraph:
    return WordGraph(pool.split())


def large_cases() -> Iterator[Words]:
    yield from _both_ways(ladder_in(_LONG))
    chance = Chance("large")
    for pool, _ in product(_POOLS, range(6)):
        yield winding(pool, 30, chance)
    # Strings that spell nothing: a very long ladder, and then many neighbours for every word.
    letters = "bcdfghjkmnpqrstvwxz"
    rungs = ["".join(letters[(rung + lag) // 4] for lag in range(4)) for rung in range(70)]
    yield ladder_in(" ".join(rungs))
    yield Words(tuple(map("".join, product("bdhjz", repeat=4))), "bbbb", "zzzz")
