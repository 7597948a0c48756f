from statistics import median

import networkx as nx
import pytest

from mazeladder import InputError, make_maze
from mazeladder.bridge.maze import show
from mazeladder.bridge.maze_watch import pointer_counts
from mazeladder.jobs import finish
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from tests.oracles import passage_graph
from tests.timeline.playback import counters, last_state, recording_of, states


def built(**fields):
    return finish(build_maze(MazeSettings.from_fields(fields)))


@pytest.mark.parametrize("algo", ["kruskal", "kruskal-early", "smash"])
def test_colours_and_trees_are_the_chambers_at_every_step(algo):
    recording = recording_of(f"#/maze?size=6x5&seed=a&algo={algo}")
    grid = built(size="6x5", seed="a").grid
    for _, tracks in zip(recording["sentences"][:-1], states(recording), strict=False):
        graph = nx.empty_graph(30)
        graph.add_edges_from(
            (a, b)
            for a, b, up in zip(grid.first, grid.second, tracks["wall"], strict=True)
            if not up
        )
        chambers = set(map(frozenset, nx.connected_components(graph)))
        forest = nx.Graph(enumerate(tracks["parent"]))
        assert set(map(frozenset, nx.connected_components(forest))) == chambers
        by_colour = nx.utils.groups(dict(enumerate(tracks["colour"])))
        assert set(map(frozenset, by_colour.values())) == chambers
        assert counters(recording, tracks)["Chambers left"] == len(chambers)


def test_the_switches_change_the_work_but_not_the_maze():
    fields = {"size": "10", "seed": "a"}
    bars = finish(pointer_counts(fields))
    for bar in bars:
        link = f"#/maze?size=10&seed=a&rank={bar['rank']}&compress={bar['compress']}"
        recording = recording_of(link)
        tracks = last_state(recording)
        assert tracks["wall"] == list(built(**fields).standing)
        assert list(counters(recording, tracks).values()) == [1, 99, 81, bar["count"]]
    both, rank_only, compression_only, neither = (bar["count"] for bar in bars)
    assert both < min(rank_only, compression_only) <= max(rank_only, compression_only) < neither


def test_small_steps_keep_the_place_and_both_finds_stay_in_view():
    def sentence(view):
        return view["recording"]["sentences"][int(view["fields"]["step"])]

    whole = finish(show("#/maze?size=6&seed=a&mode=watch&step=40", {}))
    small = finish(show(whole["link"], {"small-steps": "1"}))
    assert sentence(small) == sentence(whole)
    assert finish(show(small["link"], {"small-steps": "0"}))["link"] == whole["link"]
    recording = small["recording"]
    for said, tracks in zip(recording["sentences"], states(recording), strict=True):
        if said.startswith(("Union", "Cell")):
            assert {bit for climb in tracks["climb"] for bit in (climb & 1, climb & 2)} == {0, 1, 2}


def test_each_sentence_lights_the_line_that_does_it():
    recording = recording_of("#/maze?size=6&seed=a&small-steps=1")
    lit = {
        (sentence.split()[0], recording["code"][line].split("#")[0].strip())
        for sentence, line in zip(recording["sentences"], recording["lines"], strict=True)
        if line >= 0
    }
    assert lit == {
        ("Find", "root_a = self.find(a)"),
        ("Find", "root_b = self.find(b)"),
        ("Compress:", "parent[item] = root"),
        ("Union:", "self.parent[root_b] = root_a"),
        ("Cell", 'yield "remove", wall'),
        ("Cells", 'yield "keep", wall'),
    }


@pytest.mark.parametrize("algo", ["kruskal-early", "smash"])
@pytest.mark.parametrize("seed", "abcde")
def test_flaws_agree_with_networkx(algo, seed):
    fields = {"size": "12x9", "seed": seed, "algo": algo}
    graph, flaws = passage_graph(make_maze(**fields)), finish(find_flaws(built(**fields)))
    assert nx.has_path(graph, 0, 107)
    assert len(flaws.loops) == len(nx.cycle_basis(graph))
    assert set(flaws.unreachable) == set(graph) - nx.node_connected_component(graph, 0)
    assert algo == "smash" or not flaws.loops


def test_smash_leaves_about_100_loops_and_20_unreachable_cells():
    runs = [finish(find_flaws(built(algo="smash", seed=str(seed)))) for seed in range(300)]
    assert 85 <= median(len(flaws.loops) for flaws in runs) <= 115
    assert 14 <= median(len(flaws.unreachable) for flaws in runs) <= 26


def test_a_maze_past_the_limit_is_not_watched():
    with pytest.raises(InputError, match="10,000"):
        recording_of("#/maze?size=101x100")
