"""Checks `find_ladder`."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.search import Neighbors
from mazeladder.lab.checks.check import collect, listed
from mazeladder.lab.checks.paths import ENDLESS_TRACE, GIVES_UP, STACK, PathCheck
from mazeladder.ladder.word_graph import WordGraph

_EARLY_BREAK = "the loop over letters is left at the first neighbour, so the others are missed."
_NOT_RESTORED = "a letter is not put back before the next position is tried."

# Each group asks one more thing of the code, so the first that it misses points to the cause.
_FIRST_CASES = (
    ("cat bat, cat dog, cat cot dog", (GIVES_UP, "no neighbour is ever added to the queue.")),
    ("cat cot, cat cab", (_NOT_RESTORED, "the loop over positions stops short.")),
    (
        "ace ice, dog fog, ear oar, gum hum, jet yet, kit lit, map nap, put rut, quit suit, "
        "tan van, woo zoo, cot cut, box boy",
        ("a letter is missing from its alphabet.",),
    ),
    ("tot top", ("replace() or index() finds the first such letter, not the one in this place.",)),
    ("at it is", (GIVES_UP, "words are marked as visited too early, and then skipped.")),
    (
        "acts arts arms aims aids bids beds bets sets sees fees feet feat flat flaw flow glow grow "
        "grew grey gray pray play plan",
        ("it gives up after a fixed number of steps.",),
    ),
)
_TWO_ENDED_TRAP = "cat cot dig dog dot hat hog hop hot top"
_POOLS = (
    "bag bat bed beg bet big bit bug cab cat cot cub cut dig dog dot fox hat hit hot hut zoo",
    "band bend bind bond cane card care cold cord hand land lane lend quiz wand ward warm word",
)


class Words(NamedTuple):
    words: tuple[str, ...]
    start: str
    end: str
    if_missed: tuple[str, ...] = (_EARLY_BREAK, _NOT_RESTORED, GIVES_UP)  # the likely causes

    def question(self) -> tuple[str, str, Neighbors[str]]:
        return self.start, self.end, WordGraph(self.words).neighbors


class LadderCheck(PathCheck[Words]):
    defines, noun, path = "find_ladder", "word", "ladder"
    endless_causes = (
        "words are never marked as visited, so the search goes round and round.",
        "every new string joins the queue, without asking whether it is in words.",
        ENDLESS_TRACE,
    )
    slow_advice = (
        "Try the 26 letters in each position rather than comparing every pair of words, "
        "and mark each word when it joins the queue."
    )

    def cases(self) -> Iterator[Words]:
        for lists, if_missed in _FIRST_CASES:
            for words in lists.split(","):
                pool = tuple(words.split())
                yield Words(pool, pool[0], pool[-1], if_missed)
                yield Words(pool, pool[-1], pool[0], if_missed)
        yield self.example()
        yield Words(("at", "cat", "cot", "coat", "cots", "dot"), "cat", "dot")
        # A search from both ends that takes turns word by word meets too late here.
        yield Words(tuple(_TWO_ENDED_TRAP.split()), "dig", "cat")
        chance = Chance("ladder")
        for size, words in product((4, 6, 8, 10, 13), _POOLS):
            for _ in range(12):
                known = words.split()
                chosen = [known[index] for index in chance.shuffled(len(known))][:size]
                yield Words(tuple(sorted(chosen)), chosen[0], chosen[1])

    def example(self) -> Words:
        return Words(("con", "cot", "bot", "bat", "bit", "pit", "pig", "big", "dig"), "con", "big")

    def large_case(self) -> Words:
        # Strings of a few letters that spell nothing, so that every word has many neighbours.
        return Words(tuple(map("".join, product("bdhjz", repeat=4))), "bbbb", "zzzz")

    def describe(self, case: Words) -> str:
        return f"find_ladder({{{listed(map(repr, case.words), 13)}}}, {case.start!r}, {case.end!r})"

    def call(self, defined: Any, case: Words, seen: list[Any]) -> object:
        return collect(defined(set(case.words), case.start, case.end), [])

    def _too_long_causes(self, answer: list[Any]) -> tuple[str, ...]:
        # Such as bot, bat, bit: it took the first letter that fitted, and missed a later one.
        stopped_at_first = any(
            b < c and c in WordGraph([c]).neighbors(a)
            for a, b, c in zip(answer, answer[1:], answer[2:], strict=False)
        )
        return (_EARLY_BREAK, STACK) if stopped_at_first else (STACK, _EARLY_BREAK)

    def _missed_causes(self, case: Words) -> tuple[str, ...]:
        return case.if_missed

    def _bad_step_causes(self) -> tuple[str, ...]:
        return (_NOT_RESTORED, "a word of another length, or one outside the list, is let in.")
