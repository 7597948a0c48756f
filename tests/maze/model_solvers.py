"""Solvers written apart from the product's, on networkx. No maze is tuned against them."""

import heapq
import random
from math import dist
from statistics import mean

import networkx as nx


def _tree(graph, start, goal):
    """Without the dead ends of up to three cells, which a person sees at a glance."""
    tree, sizes = nx.bfs_tree(graph, start), {}
    way = set(nx.shortest_path(tree, start, goal))
    for cell in nx.dfs_postorder_nodes(tree, start):
        sizes[cell] = 1 + sum(sizes[child] for child in tree[cell])
    return {cell: [c for c in tree[cell] if c in way or sizes[c] > 3] for cell in tree}


def leaning(children, start, goal, away, chance):
    """Depth-first, and mostly to the cell that is nearer the goal."""
    stack, entered = [start], 0
    while (cell := stack.pop()) != goal:
        entered += 1
        stack += sorted(children[cell], key=lambda c: chance.gauss(-away(c), 0.7))
    return entered + 1


def greedy(children, start, goal, away, chance):
    """Always goes on from whichever loose end is nearest the goal."""
    loose, entered = [(0, start)], 0
    while (cell := heapq.heappop(loose)[1]) != goal:
        entered += 1
        for child in children[cell]:
            heapq.heappush(loose, (away(child), child))
    return entered + 1


def explored(solver, graph, ends, place):
    """The percentage of the cells that it enters, from the easier end."""
    chance, shares = random.Random(0), []
    for start, goal in (ends, ends[::-1]):
        children = _tree(graph, start, goal)
        away = {cell: dist(place(cell), place(goal)) for cell in graph}.get
        shares.append(mean(solver(children, start, goal, away, chance) for _ in range(10)))
    return 100 * min(shares) / len(graph)


def real_forks(graph, ends):
    """Cells of the solution with a wrong branch of over four cells."""
    way = nx.shortest_path(graph, *ends)
    rest = graph.subgraph(set(graph) - set(way))
    deep = {cell for part in nx.connected_components(rest) if len(part) > 4 for cell in part}
    return sum(not deep.isdisjoint(graph[cell]) for cell in way[:-1])
