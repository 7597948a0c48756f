"""Cases for "Union-find"."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product
from random import Random
from typing import Any

import networkx as nx

from tools.marking.oracle.case import Case, WrongError, fresh

Pair = tuple[int, int]


def cases(chance: Random) -> Iterator[Case]:
    for n, most in [(1, 2), (2, 3), (3, 2), (4, 2)]:
        for count in range(most + 1):
            for unions in product([(a, b) for a in range(n) for b in range(n)], repeat=count):
                yield _case(chance, n, unions, asking=0)
    for count, low, high in [(900, 3, 8), (250, 9, 20), (30, 21, 70), (3, 270, 330)]:
        for _ in range(count):
            n = chance.randint(low, high)
            make = chance.choice([_scattered, _scattered, _chain, _tournament])
            yield _case(chance, n, make(chance, n), asking=chance.choice([0, 0, 0.2, 1]))
    for _ in range(60):
        n = chance.randint(2, 8)
        yield _case(chance, n, _scattered(chance, n), asking=0.2, first=260)
    for make in (_scattered, _chain, _tournament):
        # Repeats come at once, while the elements are still roots.
        twice = [pair for pair in make(chance, 300) for _ in range(2)]
        yield _case(chance, 300, [(299, 299), *twice], asking=0)


def _scattered(chance: Random, n: int) -> list[Pair]:
    return [(chance.randrange(n), chance.randrange(n)) for _ in range(chance.randint(2, 2 * n))]


def _chain(chance: Random, n: int) -> list[Pair]:
    order = chance.choice([range(n), range(n)[::-1], chance.sample(range(n), n)])
    backwards = chance.random() < 0.5
    return [(b, a) if backwards else (a, b) for a, b in pairwise(order)]


def _tournament(chance: Random, n: int) -> list[Pair]:
    """Joins sets of equal size, which makes the deepest trees under union by size or rank."""
    level, unions, winner = chance.sample(range(n), n), [], chance.randrange(2)
    while len(level) > 1:
        pairs = list(zip(level[::2], level[1::2], strict=False))
        unions += pairs
        level = [pair[winner] for pair in pairs]
    return unions


def _case(chance: Random, n: int, unions: Sequence[Pair], asking: float, first: int = 0) -> Case:
    """Some cases ask nothing until the end, since a find may flatten a tree and hide a fault.

    Elements below `first` are left alone, which gives a small case with large numbers.
    """
    graph = nx.empty_graph(range(first, first + n))
    steps: list[tuple[int, int, bool | None]] = []  # a union, or a question and its answer
    for a, b in ((first + a, first + b) for a, b in unions):
        graph.add_edge(a, b)
        steps.append((a, b, None))
        if chance.random() < asking:
            x, y = first + chance.randrange(n), first + chance.randrange(n)
            steps.append((x, y, nx.has_path(graph, x, y)))
    calls = " ".join(f"{'union' if same is None else 'ask'}({a},{b})" for a, b, same in steps)
    groups = [chance.sample(sorted(group), len(group)) for group in nx.connected_components(graph)]
    closing = [(a, b, True) for group in groups for a, b in pairwise([*group, group[0]])]
    apart = [(chance.choice(a), chance.choice(b), False) for a, b in combinations(groups, 2)]
    closing += chance.sample(apart, min(len(apart), 3 * n))
    chance.shuffle(closing)
    steps += closing

    def attempt(names: dict[str, Any]) -> None:
        sets = names["DisjointSets"](first + n)
        for a, b, same in steps:
            if first + n > 256:
                a, b = fresh(a), fresh(b)
            if same is None:
                sets.union(a, b)
                continue
            one, other = sets.find(a), sets.find(b)
            if one is None or other is None or (one == other) != same:
                truth = "joined" if same else "apart"
                raise WrongError(f"{a} and {b} are {truth}, but find gave {one!r} and {other!r}")

    return Case(n, f"DisjointSets({first + n}) {calls}", attempt)
