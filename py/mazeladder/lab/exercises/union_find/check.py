"""Judges `DisjointSets`."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.errors import InputError, quoted
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.lab.check import Check, Input, some_of, without_a_part
from mazeladder.lab.finding import Finding
from mazeladder.lab.values import brief
from mazeladder.links.fields import Fields, read_number
from mazeladder.messages import Lazy, tr

Call = tuple[int, ...]  # two elements for a union, one for a find
_MOST_ELEMENTS = 2000


class Calls(NamedTuple):
    size: int
    calls: tuple[Call, ...]

    def names(self) -> list[int]:
        """For each element, a name that only its set has."""
        sets = DisjointSets(self.size)
        for call in self.calls:
            sets.union(call[0], call[-1])
        return list(map(sets.find, range(self.size)))


def same_sets(names: list[Any], others: list[Any]) -> bool:
    return list(map(names.index, names)) == list(map(others.index, others))


def _wrong_pairs(answer: list[Any], names: list[int]) -> list[tuple[int, int]]:
    firsts, pairs = list(map(answer.index, answer)), combinations(range(len(names)), 2)
    return [(a, b) for a, b in pairs if (firsts[a] == firsts[b]) != (names[a] == names[b])]


def _call_text(call: Call) -> str:
    return f"union{call}" if len(call) == 2 else f"find({call[0]})"


def _random_calls(size: int, count: int, chance: Chance) -> Calls:
    lengths = (chance.choice((1, 2, 2, 2, 2)) for _ in range(count))
    return Calls(size, tuple(tuple(chance.below(size) for _ in range(n)) for n in lengths))


def _tallest_trees(size: int) -> Iterator[Calls]:
    """Pairs, then pairs of pairs, and so on: as tall as union by rank or size can be made."""
    for first, second in product((0, 1), repeat=2):  # Which end is the root depends on the code.
        widths = [2**power for power in range(size.bit_length() - 1)]
        calls: list[Call] = [
            (left + first * (width - 1), left + width + second * (width - 1))
            for width in widths
            for left in range(0, size, 2 * width)
        ]
        yield Calls(size, tuple(calls))
        yield Calls(size, tuple((size - 1 - a, size - 1 - b) for a, b in calls))


def _chains(length: int) -> Calls:
    """Whichever way round union links its roots, one half becomes a chain."""
    up = [(item + 1, item) for item in range(length - 1)]
    return Calls(2 * length, (*up, *((length + b, length + a) for a, b in up)))


class UnionFindCheck(Check[Calls]):
    defines = "DisjointSets"
    kinds = ("wrong-type", "split-set", "not-joined", "wrongly-joined")
    inputs = (
        Input("n", Lazy("How many numbers")),
        Input(
            "calls",
            Lazy("Calls"),
            Lazy("Such as union(0, 1), find(1). Left empty, they are picked for you."),
        ),
    )
    slow_advice = Lazy("Union by rank or path compression keeps the trees flat.")

    def telling_cases(self) -> Iterator[Calls]:
        pairs = list(product(range(3), repeat=2))
        for length in range(3):
            yield from (Calls(3, calls) for calls in product(pairs, repeat=length))
        yield from (Calls(1, ((0, 0),)), Calls(2, ((1, 0), (0, 1))), _chains(3), _chains(6))
        for size in (4, 8, 16, 32):
            yield from _tallest_trees(size)
        # Above 256, two equal numbers need not be the same object.
        low = _random_calls(12, 30, Chance("high")).calls
        yield Calls(300, tuple(tuple(280 + item for item in call) for call in low))

    def random_cases(self) -> Iterator[Calls]:
        chance = Chance("union-find")
        for _, size in product(range(40), (4, 5, 6, 8, 10, 16, 30)):
            yield _random_calls(size, size // 2 + chance.below(2 * size), chance)

    def large_cases(self) -> Iterator[Calls]:
        yield _chains(40)
        yield _random_calls(300, 400, Chance("large"))
        yield _chains(_MOST_ELEMENTS // 2)

    def example(self) -> Calls:
        return Calls(8, ((0, 1), (2, 3), (1, 3), (4, 5), (6, 7), (5, 7), (3, 7), (0, 6)))

    def read_case(self, fields: Fields) -> Calls:
        size = read_number(fields, "n", range(1, _MOST_ELEMENTS + 1), 8)
        text = fields.get("calls", "")
        if not text.strip():
            return _random_calls(size, size, Chance(str(size)))
        one_call = r"union\s*\(\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\)|find\s*\(\s*(\d{1,9})\s*\)"
        if stray := re.sub(rf"(?:\w+\.)?(?:{one_call})", "", text).strip(",;[] \t\n"):
            message = tr("{text} is not a call such as union(0, 1) or find(1).", text=quoted(stray))
            raise InputError(message, "calls")
        calls = [tuple(map(int, filter(None, found))) for found in re.findall(one_call, text)]
        if wrong := [call for call in calls if max(call) >= size]:
            message = tr(
                "{call} is out of range: the numbers run from 0 to {last}.",
                call=_call_text(wrong[0]),
                last=size - 1,
            )
            raise InputError(message, "calls")
        return Calls(size, tuple(calls))

    def write_case(self, case: Calls) -> Fields:
        return {"n": str(case.size), "calls": ", ".join(map(_call_text, case.calls)) or "[]"}

    def describe(self, case: Calls) -> str:
        calls = some_of([f"DisjointSets({case.size})", *map(_call_text, case.calls)], 20)
        return tr("{calls}, then find for each", calls=calls)

    def call(self, defined: Any, case: Calls, seen: list[Any]) -> list[object]:
        sets = defined(case.size)
        seen.append(sets)
        for call in case.calls:
            (sets.union if len(call) == 2 else sets.find)(*call)
        # Only now, since a find that compresses can hide a mistake in union.
        return [sets.find(item) for item in range(case.size)]

    def judge(self, case: Calls, answer: Any) -> Finding | None:
        if any(root is None for root in answer):
            return Finding("wrong-type", tr("It gave back None, not the root, from find."))
        names = case.names()
        if same_sets(answer, names):
            return None
        a, b = _wrong_pairs(answer, names)[0]
        root_a, root_b = brief(answer[a]), brief(answer[b])
        if names[a] != names[b]:
            symptom = tr(
                "{a} and {b} were never joined, but find({a}) gives {root_a} and find({b}) gives "
                "{root_b}.",
                a=a,
                b=b,
                root_a=root_a,
                root_b=root_b,
            )
            return Finding("wrongly-joined", symptom)
        symptom = tr(
            "{a} and {b} should be in one set, but find({a}) gives {root_a} and find({b}) gives "
            "{root_b}.",
            a=a,
            b=b,
            root_a=root_a,
            root_b=root_b,
        )
        return Finding("not-joined", symptom)

    def refine(self, case: Calls, found: Finding, run: Callable[[Calls], Any]) -> Finding:
        before = Calls(case.size, case.calls[:-1])
        if found.kind != "not-joined" or run(before).finding:
            return found
        answer = run(case).answer
        wrong, names = _wrong_pairs(answer, case.names()), before.names()
        for a, b in ((a, b) for a, b in wrong if names[a] == names[b]):
            symptom = tr(
                "{a} and {b} were in one set, but after {call} it has split: find({a}) gives "
                "{root_a} and find({b}) gives {root_b}.",
                a=a,
                b=b,
                call=_call_text(case.calls[-1]),
                root_a=brief(answer[a]),
                root_b=brief(answer[b]),
            )
            return Finding("split-set", symptom)
        return found

    def smaller(self, case: Calls) -> Iterator[Calls]:
        used = sorted({item for call in case.calls for item in call})
        if 3 <= len(used) < case.size:
            yield Calls(len(used), tuple(tuple(map(used.index, call)) for call in case.calls))
        for calls in without_a_part(case.calls):
            yield Calls(case.size, calls)
