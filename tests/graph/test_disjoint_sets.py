import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.graph.slower_sets import sets_with

pairs = st.lists(st.tuples(st.integers(0, 19), st.integers(0, 19)), max_size=30)


@given(pairs, st.booleans(), st.booleans())
def test_sets_are_the_connected_components(joins, by_rank, compress):
    sets = sets_with(by_rank, compress)(20)
    graph = nx.empty_graph(20)
    for pair in joins:
        were_joined = nx.has_path(graph, *pair)
        assert sets.connected(*pair) == were_joined
        assert sets.union(*pair) != were_joined
        graph.add_edge(*pair)
        assert sets.count == nx.number_connected_components(graph)
    assert sets.sets() == sorted(map(sorted, nx.connected_components(graph)))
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
    sets.union(1, 2)
    sets.union(0, 1)
    assert sets.parent == [1, 1, 1]
