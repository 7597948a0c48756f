"""The rows that time Python alone. CPython and the browser's Pyodide both run this file."""

import gc
import tracemalloc
from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from string import ascii_lowercase
from time import perf_counter
from typing import Any

import networkx as nx

from mazeladder.bridge.drawings import drawing
from mazeladder.graph.shortest_paths import cheapest_path, shortest_layers, ways_onward
from mazeladder.jobs import finish
from mazeladder.ladder.rules import allowed_steps
from mazeladder.ladder.settings import LadderSettings
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import Lazy
from mazeladder.words.word_list import WordList

SIDE = 200
RANDOM_WALKS = ("wilson", "aldous-broder")


def best_times(rounds: int, **works: Callable[[], object]) -> dict[str, float]:
    """Milliseconds. The rivals take turns, so that a busy spell hurts them alike."""
    best = dict.fromkeys(works, float("inf"))
    for _ in range(rounds):
        for name, work in works.items():
            gc.collect()
            began = perf_counter()
            work()
            best[name] = min(best[name], 1000 * (perf_counter() - began))
    return best


def maze(side: int, algo: str = "kruskal", seed: int = 0) -> Maze:
    fields = {"size": str(side), "algo": algo, "seed": f"bench-{seed}"}
    return finish(build_maze(MazeSettings.from_fields(fields)))


def bare_kruskal(side: int = SIDE) -> list[tuple[int, int]]:
    """Union by rank and path halving, with no class, no generator and no call in the loop."""
    cells, random = side * side, Random("bench").random
    walls = [(cell, cell + 1) for cell in range(cells) if (cell + 1) % side]
    walls += [(cell, cell + side) for cell in range(cells - side)]
    for last in range(len(walls) - 1, 0, -1):
        other = int(random() * (last + 1))
        walls[last], walls[other] = walls[other], walls[last]
    parent, rank, passages = list(range(cells)), [0] * cells, []
    for wall in walls:
        a, b = wall
        while parent[a] != a:
            parent[a] = a = parent[parent[a]]
        while parent[b] != b:
            parent[b] = b = parent[parent[b]]
        if a != b:
            if rank[a] < rank[b]:
                a, b = b, a
            parent[b] = a
            rank[a] += rank[a] == rank[b]
            passages.append(wall)
    return passages


def networkx_kruskal() -> object:
    grid, random = nx.grid_2d_graph(SIDE, SIDE), Random("bench").random
    for *_, data in grid.edges(data=True):
        data["weight"] = random()
    return nx.minimum_spanning_tree(grid)


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(algo: str) -> dict[str, float]:
    small, large = partial(maze, 100, algo), partial(maze, 316, algo)
    # Both sides take about as long, so neither gets a luckier spell of quiet. They use several
    # seeds, since the seed decides how soon the textbook variants stop.
    times = best_times(
        2,
        small=lambda: [small(seed) for seed in range(40)],
        large=lambda: [large(seed) for seed in range(4)],
    )
    return {
        "time": 10 * times["large"] / times["small"],
        "memory": peak_bytes(large) / peak_bytes(small),
    }


def queue_of_ladders(words: set[str], start: str, end: str) -> list[str] | None:
    queue, seen = deque([[start]]), {start}
    while queue:
        ladder = queue.popleft()
        word = ladder[-1]
        if word == end:
            return ladder
        for index in range(len(word)):
            for letter in ascii_lowercase:
                new = word[:index] + letter + word[index + 1 :]
                if new in words and new not in seen:
                    seen.add(new)
                    queue.append([*ladder, new])
    return None


def ladders(listed: list[str]) -> dict[str, float]:
    """Milliseconds a query, over seeded pairs that have a ladder."""
    words, known = WordList.of_words(Lazy("the list"), listed), set(listed)
    neighbors = words.graph.neighbors
    around = allowed_steps(LadderSettings("", ""), words).around
    graph = nx.Graph((word, other) for word in listed for other in neighbors(word))
    island, random = sorted(max(nx.connected_components(graph), key=len)), Random("bench")
    pairs = [random.sample(island, 2) for _ in range(40)]

    def each(query: Callable[[str, str], object]) -> Callable[[], object]:
        return lambda: [query(start, end) for start, end in pairs]

    times = best_times(
        15,
        ours=each(
            lambda a, b: cheapest_path(shortest_layers(a, b, around), neighbors, words.rarity)
        ),
        networkx=each(partial(nx.bidirectional_shortest_path, graph)),
        count=each(lambda a, b: ways_onward(shortest_layers(a, b, around), neighbors)[a]),
    ) | best_times(
        2,
        queue=each(partial(queue_of_ladders, known)),
        networkx_count=each(lambda a, b: sum(1 for _ in nx.all_shortest_paths(graph, a, b))),
    )
    return {name: time / len(pairs) for name, time in times.items()}


def measure(words: str) -> dict[str, Any]:
    kruskal = best_times(
        9, wall_list=lambda: drawing(maze(SIDE)), passages=lambda: maze(SIDE), bare=bare_kruskal
    )
    return {
        "kruskal": kruskal | best_times(3, networkx=networkx_kruskal),
        "growth": {algo: growth(algo) for algo in ALGORITHMS if algo not in RANDOM_WALKS},
        "ladders": ladders(words.split()),
    }
