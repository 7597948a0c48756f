"""All the shortest paths between two nodes, without listing them. Edges go both ways."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from mazeladder.graph.search import Neighbors, Node


def shortest_layers(
    start: Node, goal: Node, around: Callable[[set[Node]], set[Node]]
) -> list[set[Node]]:
    """The nodes that lie on a shortest path, by distance from the start; empty with no path.

    This is breadth-first search from both ends, a whole ring of equal distance at a time.
    `around` gives the neighbours of a whole ring.
    """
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


def ways_onward(layers: list[set[Node]], neighbors: Neighbors[Node]) -> dict[Node, int]:
    """For each node, how many paths lead on from it. They add up from the layer after."""
    ways = dict.fromkeys(layers[-1], 1) if layers else {}
    for layer in layers[-2::-1]:
        # Only the next layer is both among a node's neighbours and already counted.
        ways |= {node: sum([ways[n] for n in neighbors(node) if n in ways]) for node in layer}
    return ways


def sorted_paths(
    layers: list[set[str]], neighbors: Neighbors[str], skip: int = 0
) -> Iterator[list[str]]:
    """The paths in sorted order. Counting finds any one of them without making those before it."""
    if not layers:
        return
    ways, (start,) = ways_onward(layers, neighbors), layers[0]
    following = {
        node: sorted(after.intersection(neighbors(node)))
        for layer, after in pairwise(layers)
        for node in layer
    }
    for number in range(skip, ways[start]):
        path = [start]
        while path[-1] in following:
            for node in following[path[-1]]:
                if number < ways[node]:
                    break
                number -= ways[node]
            path.append(node)
        yield path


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
