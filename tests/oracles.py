"""Independent answers, from networkx."""

from collections import Counter
from functools import cache
from itertools import combinations

import networkx as nx

from mazeladder.words.ages import age_words


def passage_graph(maze):
    """From a maze as JSON."""
    graph = nx.Graph(list(map(tuple, maze["passages"])))
    graph.add_nodes_from(cell for wall in maze["walls"] for cell in wall)
    return graph


def square_grid_edges(columns, rows):
    return sorted(
        sorted(row * columns + column for row, column in edge)
        for edge in nx.grid_2d_graph(rows, columns).edges
    )


def one_letter_apart(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


def word_graph(words):
    graph = nx.Graph(pair for pair in combinations(words, 2) if one_letter_apart(*pair))
    graph.add_nodes_from(words)
    return graph


def clue_move(before, after):
    """What a step of a clue ladder does, or None if it breaks the rule."""
    if len(before) == len(after):
        changes = sum(a != b for a, b in zip(before, after, strict=True))
        is_anagram = changes and sorted(before) == sorted(after)
        return "Change" if changes == 1 else "Rearrange" if is_anagram else None
    short, long = sorted((before, after), key=len)
    if any(long[:at] + long[at + 1 :] == short for at in range(len(long))):
        return "Add" if after == long else "Drop"
    return None


@cache
def clue_graph(age):
    """Words that are a step apart have the same letters, but for at most one each."""
    alike = {}
    for word in age_words(age):
        for part in {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}:
            alike.setdefault("".join(sorted(part)), set()).add(word)
    pairs = (pair for words in alike.values() for pair in combinations(words, 2))
    return nx.Graph(pair for pair in pairs if clue_move(*pair))


def assert_varied(ladders):
    """No word is in over a tenth of them, or three. No two share most of their words."""
    uses = Counter(word for ladder in ladders for word in ladder)
    assert max(uses.values()) <= max(3, len(ladders) / 10)
    for one, other in combinations(map(set, ladders), 2):
        assert 2 * len(one & other) <= min(len(one), len(other))
