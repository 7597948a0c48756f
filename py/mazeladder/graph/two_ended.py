"""Breadth-first search from both ends. Two small circles hold fewer nodes than one large one."""

from collections import deque
from collections.abc import Generator
from typing import Generic

from mazeladder.graph.search import Neighbors, Node, Search, trace_back

# Like a search, but it returns the node where the two sides meet, or None.
Ring = Generator[tuple[str, Node], None, Node | None]


class Side(Generic[Node]):
    """The search that spreads from one end."""

    def __init__(self, end: Node) -> None:
        self.queue = deque([end])
        self.came_from = {end: end}


def two_ended(start: Node, goal: Node, neighbors: Neighbors[Node]) -> Search[Node]:
    """Search from both ends until the searches meet."""
    if start == goal:
        return [start]
    forward, backward = Side(start), Side(goal)
    side, other = forward, backward
    while side.queue and other.queue:
        if len(other.queue) < len(side.queue):
            side, other = other, side  # It has less to do.
        middle = yield from visit_ring(side, other, neighbors)
        if middle is not None:
            there = yield from trace_back(middle, forward.came_from)
            back = yield from trace_back(middle, backward.came_from)
            return there[:-1] + back[::-1]
    return None


def visit_ring(side: Side[Node], other: Side[Node], neighbors: Neighbors[Node]) -> Ring[Node]:
    """Visit all that are equally far from this end."""
    for _ in range(len(side.queue)):
        node = side.queue.popleft()
        yield "visit", node
        for neighbor in neighbors(node):
            if neighbor in other.came_from:
                side.came_from[neighbor] = node
                yield "meet", neighbor
                return neighbor
            if neighbor not in side.came_from:
                side.came_from[neighbor] = node
                side.queue.append(neighbor)
                yield "add", neighbor
        yield "leave", node
    return None
