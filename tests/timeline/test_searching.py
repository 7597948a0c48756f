import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder import find_ladder
from mazeladder.graph.search import breadth_first
from mazeladder.graph.two_ended import two_ended
from mazeladder.jobs import finish
from tests.oracles import one_letter_apart
from tests.timeline.playback import counters, last_state, recording_of


@pytest.mark.parametrize("search", [breadth_first, two_ended])
@given(st.integers(), st.integers(15, 50))
def test_a_search_finds_a_shortest_path_or_none(search, seed, edges):
    graph = nx.gnm_random_graph(25, edges, seed)
    assert finish(search(0, 0, graph.neighbors)) == [0]
    path = finish(search(0, 1, graph.neighbors))
    if nx.has_path(graph, 0, 1):
        assert path in nx.all_shortest_paths(graph, 0, 1)
    else:
        assert path is None


@pytest.mark.parametrize("solver", ["breadth-first", "two-ended"])
def test_a_watched_ladder_is_traced_through_the_parents(solver):
    recording = recording_of(f"#/ladder?from=head&to=tail&solver={solver}")
    tracks, words = last_state(recording), recording["extras"]["words"]
    links = nx.Graph((words[a], words[b - 1]) for a, b in enumerate(tracks["path"]) if b)
    ladder = nx.shortest_path(links, "head", "tail")
    assert len(ladder) == len(links) == len(find_ladder("head", "tail")["ladder"])
    assert all(one_letter_apart(*pair) for pair in links.edges)
    visits = recording["extras"]["visits"]
    assert counters(recording, tracks)["Visited"] == visits[solver]
    assert visits["two-ended"] < visits["breadth-first"]


def test_a_search_that_fails_says_so():
    assert "no ladder" in recording_of("#/ladder?from=ocean&to=zebra")["sentences"][-1]
