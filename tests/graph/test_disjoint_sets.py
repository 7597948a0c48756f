import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from mazeladder.graph.disjoint_sets import DisjointSets

pairs = st.lists(st.tuples(st.integers(0, 19), st.integers(0, 19)), max_size=30)


@given(pairs, st.booleans(), st.booleans())
def test_sets_are_the_connected_components(joins, by_rank, compress):
    sets = DisjointSets(20, by_rank, compress)
    for pair in joins:
        a, b = map(sets.find, pair)
        if a != b:
            sets.union_roots(a, b)
    graph = nx.empty_graph(20)
    graph.add_edges_from(joins)
    found = nx.utils.groups({item: sets.find(item) for item in range(20)})
    assert sorted(map(sorted, found.values())) == sorted(
        map(sorted, nx.connected_components(graph))
    )


def test_find_points_the_whole_path_at_the_root():
    sets = DisjointSets(4)
    sets.parent = [1, 2, 3, 3]
    assert sets.find(0) == 3
    assert sets.parent == [3, 3, 3, 3]


def test_the_taller_tree_stays_on_top():
    sets = DisjointSets(3)
    sets.union_roots(1, 2)
    sets.union_roots(0, 1)
    assert sets.parent == [1, 1, 1]
