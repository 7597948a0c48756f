"""Independent answers, from networkx."""

from itertools import combinations

import networkx as nx


def passage_graph(maze):
    """From a maze as JSON."""
    graph = nx.Graph(list(map(tuple, maze["passages"])))
    graph.add_nodes_from(cell for wall in maze["walls"] for cell in wall)
    return graph


def square_grid_edges(columns, rows):
    return sorted(
        sorted(row * columns + column for row, column in edge)
        for edge in nx.grid_2d_graph(rows, columns).edges
    )


def one_letter_apart(a, b):
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


def word_graph(words):
    graph = nx.Graph(pair for pair in combinations(words, 2) if one_letter_apart(*pair))
    graph.add_nodes_from(words)
    return graph
