"""Cases for "Solve a maze"."""

from collections.abc import Iterator
from itertools import compress, permutations, product
from random import Random
from typing import Any

import networkx as nx

from tools.marking.oracle.case import Case, fresh, grid, judge_path, shortest


def cases(chance: Random) -> Iterator[Case]:
    for rows, cols in [(1, 2), (1, 3), (2, 2), (1, 4)]:
        walls = list(grid(rows, cols).edges)
        for chosen in product([True, False], repeat=len(walls)):
            maze = nx.empty_graph(rows * cols)
            maze.add_edges_from(compress(walls, chosen))
            for start, end in permutations(maze, 2):
                yield _case(chance, rows, cols, maze, start, end)
    for count, low, high in [(220, 2, 4), (130, 3, 7), (20, 6, 13), (6, 17, 21)]:
        for _ in range(count):
            rows, cols = chance.randint(low, high), chance.randint(low, high)
            yield from _journeys(chance, rows, cols, _maze(chance, rows, cols))
    for rows, cols in [(1, 12), (1, 280), (2, 140), (18, 18)]:
        yield from _journeys(chance, rows, cols, grid(rows, cols))


def _maze(chance: Random, rows: int, cols: int) -> Any:
    """A tree, winding or bushy, with some more walls opened and some passages shut."""
    whole = grid(rows, cols)
    walls = chance.sample(list(whole.edges), len(whole.edges))
    shuffled = nx.Graph(walls)
    if chance.random() < 0.5:
        tree = nx.dfs_edges(shuffled)
    else:
        weighted = nx.Graph([(a, b, {"weight": i}) for i, (a, b) in enumerate(walls)])
        tree = nx.minimum_spanning_edges(weighted, data=False)
    opened, shut = chance.choice([0, 0.1, 0.2, 0.4, 0.7, 1]), chance.choice([0, 0, 0.05, 0.25])
    passages = [*tree, *(wall for wall in walls if chance.random() < opened)]
    maze = nx.empty_graph(rows * cols)
    maze.add_edges_from(passages)
    maze.remove_edges_from([wall for wall in walls if chance.random() < shut])
    return maze


def _journeys(chance: Random, rows: int, cols: int, maze: Any) -> Iterator[Case]:
    last = rows * cols - 1
    for start, end in [(0, last), *(chance.sample(range(last + 1), 2) for _ in range(3))]:
        yield _case(chance, rows, cols, maze, start, end)
    start = chance.randint(0, last)
    *_, farthest = nx.single_source_shortest_path_length(maze, start)
    if farthest != start:
        yield _case(chance, rows, cols, maze, start, farthest)


def _case(chance: Random, rows: int, cols: int, maze: Any, start: int, end: int) -> Case:
    if chance.random() < 0.1:
        # Closed-off rows above the maze give a small case large numbers.
        first = 260 * cols
        maze = nx.relabel_nodes(maze, lambda cell: first + cell)
        start, end = first + start, first + end
    beside = {cell: sorted(maze[cell]) for cell in maze}
    if chance.random() < 0.7:
        for cells in beside.values():
            chance.shuffle(cells)
    best = shortest(maze, start, end)

    def neighbors(cell: int) -> list[int]:
        return [other + 0 for other in beside[cell]]  # Above 256, adding makes another object.

    def attempt(names: dict[str, Any]) -> None:
        judge_path(names["solve_maze"](neighbors, fresh(start), fresh(end)), maze, best)

    return Case(rows * cols, f"{start} to {end} in {cols} columns, neighbors {beside}", attempt)
