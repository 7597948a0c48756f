"""A* search. Its path is a shortest one if the estimate is never too high."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from mazeladder.graph.search import Neighbors, Node, Search, trace_back


def a_star(
    start: Node, goal: Node, neighbors: Neighbors[Node], estimate: Callable[[Node], int]
) -> Search[Node]:
    """Visit the lowest score: steps so far + steps to go."""
    tickets = count(0, -1)  # The newest wins a tie.
    heap = [(estimate(start), next(tickets), start)]
    steps, came_from = {start: 0}, {start: start}
    while heap:
        score, _, node = heappop(heap)
        if score > steps[node] + estimate(node):
            continue  # It has had a better score since.
        yield "visit", node
        if node == goal:
            return (yield from trace_back(goal, came_from))
        further = steps[node] + 1
        for neighbor in neighbors(node):
            if neighbor not in steps or further < steps[neighbor]:
                steps[neighbor], came_from[neighbor] = further, node
                score = further + estimate(neighbor)
                heappush(heap, (score, next(tickets), neighbor))
                yield "add", neighbor
    return None
