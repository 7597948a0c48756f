"""A* search. Its path is a shortest one if the estimate is never too high."""

from collections.abc import Callable

from mazeladder.graph.priority_queue import PriorityQueue
from mazeladder.graph.search import Neighbors, Node, Search, trace_back


def a_star(
    start: Node, goal: Node, neighbors: Neighbors[Node], estimate: Callable[[Node], int]
) -> Search[Node]:
    """Visit the lowest score: steps so far + steps to go."""
    frontier = PriorityQueue[Node]()
    frontier.put(start, estimate(start))
    came_from = {start: start}
    steps = {start: 0}  # The fewest found so far.
    while frontier:
        node = frontier.take()
        yield "visit", node
        if node == goal:
            return (yield from trace_back(goal, came_from))
        further = steps[node] + 1
        for neighbor in neighbors(node):
            if neighbor not in steps or further < steps[neighbor]:
                steps[neighbor] = further
                came_from[neighbor] = node
                frontier.put(neighbor, further + estimate(neighbor))
                yield "add", neighbor
        yield "leave", node
    return None
