"""Checks `DisjointSets`."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.lab.checks.check import Check, wrong_type
from mazeladder.lab.finding import Finding


class Calls(NamedTuple):
    size: int
    calls: tuple[tuple[int, ...], ...]  # two elements for a union, one for a find

    def names(self) -> list[int]:
        """For each element, a name that only its set has."""
        names = list(range(self.size))
        for call in self.calls:
            old, new = names[call[0]], names[call[-1]]
            names = [new if name == old else name for name in names]
        return names


def call_text(call: tuple[int, ...]) -> str:
    return f"union{call}" if len(call) == 2 else f"find({call[0]})"


class UnionFindCheck(Check[Calls]):
    defines = "DisjointSets"
    kinds = ("wrong-type", "split-set", "not-joined", "wrongly-joined")
    endless_causes = (
        (
            "a root is joined to itself, so find never ends. If both roots are the same, "
            "union must do nothing."
        ),
        "two elements point at each other, or find never moves up to the parent.",
    )
    slow_advice = "Union by rank or path compression keeps the trees flat."

    def cases(self) -> Iterator[Calls]:
        pairs = list(product(range(3), repeat=2))
        for length in range(3):
            yield from (Calls(3, calls) for calls in product(pairs, repeat=length))
        chance = Chance("union-find")
        for size in (4, 5, 6, 8, 10, 16):
            for _ in range(25):
                lengths = (chance.choice((1, 2, 2, 2, 2)) for _ in range(size + chance.below(size)))
                yield Calls(
                    size, tuple(tuple(chance.below(size) for _ in range(n)) for n in lengths)
                )

    def example(self) -> Calls:
        return Calls(8, ((0, 1), (2, 3), (1, 3), (4, 5), (6, 7), (5, 7), (3, 7), (0, 6)))

    def large_case(self) -> Calls:
        # Whichever way round union links its roots, one half becomes a chain.
        up = [(item + 1, item) for item in range(999)]
        return Calls(2000, (*up, *((1000 + b, 1000 + a) for a, b in up)))

    def describe(self, case: Calls) -> str:
        return ", ".join(
            [f"DisjointSets({case.size})", *map(call_text, case.calls), "then find for each"]
        )

    def call(self, defined: Any, case: Calls, seen: list[Any]) -> list[object]:
        sets = defined(case.size)
        seen.append(sets)
        for call in case.calls:
            (sets.union if len(call) == 2 else sets.find)(*call)
        # Only now, since a find that compresses can hide a mistake in union.
        return [sets.find(item) for item in range(case.size)]

    def judge(self, case: Calls, answer: Any) -> Finding | None:
        if None in answer:
            return wrong_type(None, "the root, from find")
        names, before = case.names(), Calls(case.size, case.calls[:-1]).names()
        if list(map(answer.index, answer)) == list(map(names.index, names)):
            return None
        wrong = [
            (a, b)
            for a, b in combinations(range(case.size), 2)
            if (answer[a] == answer[b]) != (names[a] == names[b])
        ]
        a, b = max(wrong, key=lambda pair: before[pair[0]] == before[pair[1]])
        found = f"find({a}) gives {answer[a]} and find({b}) gives {answer[b]}"
        if names[a] != names[b]:
            causes = (
                (
                    "find gives something other than the root, or the elements do not start in "
                    "sets of their own."
                ),
            )
            return Finding("wrongly-joined", f"{a} and {b} were never joined, but {found}.", causes)
        linking = (
            "union links the element itself, or its parent. It must link one root to the other."
        )
        climbing = "find goes up only one level, not all the way to the root."
        if before[a] == before[b]:
            symptom = (
                f"{a} and {b} were in one set, but after {call_text(case.calls[-1])} it has "
                f"split: {found}."
            )
            return Finding("split-set", symptom, (linking, climbing))
        symptom = f"{a} and {b} should be in one set, but {found}."
        if answer == list(range(case.size)):
            idle = "union changes no parent, or find gives back what it was given."
            return Finding("not-joined", symptom, (idle,))
        return Finding("not-joined", symptom, (climbing, linking))

    def smaller(self, case: Calls) -> Iterator[Calls]:
        for index in reversed(range(len(case.calls))):
            yield Calls(case.size, case.calls[:index] + case.calls[index + 1 :])
