"""Cases for "Build a maze"."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from random import Random
from typing import Any

import networkx as nx

from tools.marking.oracle.case import Case, WrongError, fresh, grid, read_walls

Walls = tuple[tuple[int, int], ...]


def cases(chance: Random) -> Iterator[Case]:
    for rows, cols in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 4), (4, 1), (1, 5)]:
        for order in permutations(_walls(rows, cols)):
            yield _case(rows, cols, order)
    shapes = [(17, 18), (20, 15), (1, 270), (270, 1), (2, 140), (2, 270)]
    for count, side in [(700, 4), (200, 6), (25, 12)]:
        shapes += [(chance.randint(1, side), chance.randint(2, side)) for _ in range(count // 2)]
        shapes += [(chance.randint(2, side), chance.randint(1, side)) for _ in range(count // 2)]
    for rows, cols in shapes:
        walls = _walls(rows, cols)
        yield _case(rows, cols, tuple(chance.sample(walls, len(walls))))


@cache
def _walls(rows: int, cols: int) -> Walls:
    return tuple((min(wall), max(wall)) for wall in grid(rows, cols).edges)


def _case(rows: int, cols: int, walls: Walls) -> Case:
    inner = set(map(frozenset, walls))

    def attempt(names: dict[str, Any]) -> None:
        given = [(fresh(a), fresh(b)) for a, b in walls]
        removed = read_walls(names["build_maze"](fresh(rows), fresh(cols), given), inner)
        maze = nx.empty_graph(rows * cols)
        maze.add_edges_from(map(tuple, removed))
        if not nx.is_tree(maze):
            raise WrongError("left a loop" if nx.is_connected(maze) else "left cells cut off")

    return Case(rows * cols, f"build_maze({rows}, {cols}, {list(walls)})", attempt)
