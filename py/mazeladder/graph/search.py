"""Searches for a path. A graph is one function: given a node, it gives the neighbours."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Neighbors = Callable[[Node], Iterable[Node]]

# A search yields what it has just done and to which node. It returns a path, or None.
Search = Generator[tuple[str, Node], None, list[Node] | None]
Trace = Generator[tuple[str, Node], None, list[Node]]


def breadth_first(start: Node, goal: Node, neighbors: Neighbors[Node]) -> Search[Node]:
    """Visit the nearest nodes first, so the path is a shortest one."""
    queue = deque([start])
    came_from = {start: start}  # Also the set of nodes seen.
    while queue:
        node = queue.popleft()
        yield "visit", node
        if node == goal:
            return (yield from trace_back(goal, came_from))
        for neighbor in neighbors(node):
            if neighbor not in came_from:
                came_from[neighbor] = node
                queue.append(neighbor)
                yield "add", neighbor
        yield "leave", node
    return None


def trace_back(node: Node, came_from: dict[Node, Node]) -> Trace[Node]:
    """Follow the parents from a node back to the start."""
    path = [node]
    while came_from[node] != node:
        node = came_from[node]
        path.append(node)
        yield "trace", node
    return path[::-1]
