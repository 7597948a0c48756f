"""Depth-first search, with a stack of its own in place of recursion."""

from mazeladder.graph.search import Neighbors, Node, Search


def depth_first(start: Node, goal: Node, neighbors: Neighbors[Node]) -> Search[Node]:
    """Go as deep as possible before backing up."""
    stack = [start]  # Always a path from the start.
    seen = {start}
    yield "visit", start
    while stack and stack[-1] != goal:
        for node in neighbors(stack[-1]):
            if node not in seen:
                seen.add(node)
                stack.append(node)
                yield "visit", node
                break
        else:  # Nothing new is next to it.
            yield "back", stack.pop()
    return stack or None
