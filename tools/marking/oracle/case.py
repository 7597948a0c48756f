"""What the cases of all the exercises share."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, NamedTuple

import networkx as nx


class WrongError(Exception):
    pass


class Case(NamedTuple):
    size: int  # in cells, elements or words
    text: str
    attempt: Callable[[dict[str, Any]], None]  # takes the program's names, and raises if wrong


def fresh(number: int) -> int:
    """An equal number that is another object, so that `is` gets no lucky answer."""
    return int(str(number))


def grid(rows: int, cols: int) -> Any:
    return nx.relabel_nodes(nx.grid_2d_graph(rows, cols), lambda at: at[0] * cols + at[1])


def read_walls(answer: Iterable[Any], inner: set[frozenset[int]]) -> set[frozenset[int]]:
    walls = set()
    for pair in answer:
        if not isinstance(pair, tuple | list | set | frozenset) or len(pair) != 2:
            raise WrongError(f"{pair!r} is not a pair")
        wall = frozenset(pair)
        if wall not in inner or wall in walls:
            raise WrongError(f"{pair!r} " + ("comes twice" if wall in walls else "is no wall"))
        walls.add(wall)
    return walls


def shortest(graph: Any, start: object, end: object) -> list[Any] | None:
    return list(nx.shortest_path(graph, start, end)) if nx.has_path(graph, start, end) else None


def judge_path(answer: Iterable[Any] | None, graph: Any, best: list[Any] | None) -> None:
    path = None if answer is None else list(islice(answer, len(graph) + 1))
    if path is None or best is None:
        right = path is best
    else:
        right = len(path) == len(best) and (path[0], path[-1]) == (best[0], best[-1])
        right = right and nx.is_path(graph, path)
    if not right:
        raise WrongError(f"gave {path}, where {best} is right")
