"""All the shortest paths between two nodes, without listing them. Edges go both ways."""

from collections.abc import Callable, Iterable

from mazeladder.graph.search import Neighbors, Node


def shortest_layers(start: Node, goal: Node, neighbors: Neighbors[Node]) -> list[set[Node]]:
    """The nodes that lie on a shortest path, by distance from the start; empty with no path.

    This is breadth-first search from both ends, a whole ring of equal distance at a time.
    """

    def around(nodes: Iterable[Node]) -> set[Node]:
        return set().union(*map(neighbors, nodes))

    ahead, behind = [{start}], [{goal}]
    while ahead[-1].isdisjoint(behind[-1]):
        rings = ahead if len(ahead[-1]) <= len(behind[-1]) else behind
        # A ring touches only itself, the one inside it and the one outside it.
        rings.append(around(rings[-1]).difference(*rings[-2:]))
        if not rings[-1]:
            return []
    layers = [ahead.pop() & behind.pop()]
    while ahead:
        layers.append(around(layers[-1]) & ahead.pop())
    layers.reverse()
    while behind:
        layers.append(around(layers[-1]) & behind.pop())
    return layers


def count_paths(layers: list[set[Node]], neighbors: Neighbors[Node]) -> int:
    """How many paths cross the layers. The ways to a node add up from the layer before."""
    if not layers:
        return 0
    ways = dict.fromkeys(layers[0], 1)
    for layer in layers[1:]:
        ways = {node: sum([ways[n] for n in neighbors(node) if n in ways]) for node in layer}
    return sum(ways.values())


def cheapest_path(
    layers: list[set[Node]], neighbors: Neighbors[Node], cost: Callable[[Node], int]
) -> list[Node] | None:
    """The path across the layers whose nodes cost least; of those, the first in sorted order."""
    if not layers:
        return None
    best = {node: (0, [node]) for node in layers[-1]}
    for layer in layers[-2::-1]:
        onward, best = best, {}
        for node in layer:
            price, path = min([onward[n] for n in neighbors(node) if n in onward])
            best[node] = (price + cost(node), [node, *path])
    return min(best.values())[1]
