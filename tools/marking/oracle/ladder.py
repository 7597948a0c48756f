"""Cases for "Find a ladder"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, islice, permutations, product
from random import Random
from string import ascii_lowercase
from typing import Any

import networkx as nx

from tools.marking.oracle.case import Case, judge_path, shortest
from tools.marking.programs import ROOT


def cases(chance: Random) -> Iterator[Case]:
    for count in (2, 3, 4):
        for words in combinations(_spellings("ab", 2), count):
            for start, end in permutations(words, 2):
                yield _case(_graph(words), start, end)
    for letter, other in zip(ascii_lowercase, ascii_lowercase[1:] + "a", strict=True):
        yield _case(_graph([letter, other]), other, letter)
        yield _case(_graph([other * 2, other + letter, letter * 2]), other * 2, letter * 2)
    for count, low, high in [(150, 3, 8), (150, 9, 20), (45, 21, 60), (1, 260, 300)]:
        for _ in range(count):
            yield from _journeys(chance, _made_up(chance, chance.randint(low, high)))
    for length in (5, 8, 15, 30, 70):
        yield from _journeys(chance, _corridor(chance, length))
    lines = (ROOT / "wordlists/common.txt").read_text(encoding="utf-8").splitlines()
    for length in (3, 4, 5):
        real = _graph(word for word in lines if len(word) == length and word.isalpha())
        part = sorted(max(nx.connected_components(real), key=len))
        for size in (15, 30, 60, 270):
            nearby = islice(nx.bfs_tree(real, chance.choice(part)), size * 3 // 2)
            yield from _journeys(chance, chance.sample(list(nearby), size))


def _spellings(letters: Iterable[str], length: int) -> list[str]:
    return ["".join(word) for word in product(letters, repeat=length)]


def _made_up(chance: Random, count: int) -> list[str]:
    """Between a sixth and two thirds of all spellings: enough for detours, and for dead ends."""
    shapes = sorted(
        product(range(2, 8), range(2, 8)), key=lambda shape: (shape[0] ** shape[1], shape)
    )
    letters, length = chance.choice([(a, b) for a, b in shapes if 1.5 * count <= a**b <= 6 * count])
    alphabet = chance.sample(ascii_lowercase, letters)
    words = chance.sample(_spellings(alphabet, length), count)
    if chance.random() < 0.3:
        for i in range(2, count, 3):
            word = chance.choice(words)
            words[i] = chance.choice([word[:-1] or word, word + chance.choice(alphabet)])
    if chance.random() < 0.15:
        prefix = "".join(chance.choices(ascii_lowercase, k=chance.randint(1, 6)))
        words = [prefix + word for word in words]
    return words


def _corridor(chance: Random, length: int) -> list[str]:
    """One long ladder with no short cut."""
    alphabet = chance.sample(ascii_lowercase, 26)
    return ["".join(alphabet[(step + i) // 3] for i in range(3)) for step in range(length)]


def _graph(words: Iterable[str]) -> Any:
    graph, buckets = nx.Graph(), defaultdict(list)
    for word in dict.fromkeys(words):
        graph.add_node(word)
        for i in range(len(word)):
            buckets[word[:i], word[i + 1 :]].append(word)
    for bucket in buckets.values():
        graph.add_edges_from(combinations(bucket, 2))
    return graph


def _journeys(chance: Random, words: list[str]) -> Iterator[Case]:
    graph = _graph(words)
    for start in (words[0], chance.choice(words)):
        others = [word for word in graph if len(word) == len(start) and word != start]
        if others:
            *_, farthest = nx.single_source_shortest_path_length(graph, start)
            for end in sorted({farthest, chance.choice(others)} - {start}):
                yield _case(graph, start, end)


def _case(graph: Any, start: str, end: str) -> Case:
    words, best = list(graph), shortest(graph, start, end)

    def attempt(names: dict[str, Any]) -> None:
        # The ends are copied, so that `is` gets no lucky answer.
        answer = names["find_ladder"](set(words), "".join(list(start)), "".join(list(end)))
        judge_path(answer, graph, best)

    return Case(len(words), f"{start} to {end} in {' '.join(sorted(words))}", attempt)
