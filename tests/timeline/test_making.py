import networkx as nx
import pytest

from mazeladder.maze.generators import ALGORITHMS
from tests.maze.test_generators import SIZES, built
from tests.timeline.playback import counters, recording_of, states


def recorded(**fields):
    return recording_of("#/maze?" + "&".join(f"{name}={value}" for name, value in fields.items()))


@pytest.mark.parametrize("braid", ["0", "60"])
@pytest.mark.parametrize("algo", ALGORITHMS)
def test_a_recording_builds_the_very_maze_and_ends_clean(algo, braid):
    algorithm = ALGORITHMS[algo]
    for shape in ["square"] if algorithm.whole_squares_only else SIZES:
        for size in SIZES[shape]:
            fields = {"algo": algo, "shape": shape, "size": size, "seed": "a", "braid": braid}
            recording, walls = recorded(**fields), list(built(**fields).standing)
            *_, (before, _), (last, tracks) = (
                (list(tracks["wall"]), tracks) for tracks in states(recording)
            )
            assert last == walls
            assert [min(wall, 1) for wall in before] == walls  # No wall falls untold.
            marks = ["colour", "focus", "path"] + ["shade", "wallMark"] * algorithm.perfect
            assert not any(any(tracks[name]) for name in marks)
            lit = [recording["code"][line] for line in recording["lines"] if line >= 0]
            assert len(lit) >= len(recording["lines"]) - 3
            assert all("yield" in line for line in lit)
            final = counters(recording, tracks)
            for name in ("Cells left", "On the stack", "Frontier", "Growing"):
                assert final.get(name, 0) == 0


@pytest.mark.parametrize("algo", ALGORITHMS)
def test_a_masked_maze_is_recorded(algo):
    if not ALGORITHMS[algo].whole_squares_only:
        fields = {"algo": algo, "size": "10", "seed": "a", "mask": "heart", "braid": "50"}
        *_, tracks = states(recorded(**fields))
        assert tracks["wall"] == list(built(**fields).standing)


@pytest.mark.parametrize(
    "fields",
    [
        *({"weave": "80", "algo": name} for name, each in ALGORITHMS.items() if each.can_weave),
        {"weave": "80", "small-steps": "1", "braid": "50"},
        {"tricky": "3", "weave": "50", "algo": "wilson", "ends": "farthest", "braid": "20"},
        {"tricky": "2", "algo": "division", "start": "40"},
        {"reveal": "cat", "size": "20"},
    ],
    ids=str,
)
def test_bridges_swaps_and_pictures_are_recorded(fields):
    fields = {"size": "9", "seed": "a"} | fields
    recording = recorded(**fields)
    *_, (before, _), (last, tracks) = ((list(each["wall"]), each) for each in states(recording))
    assert last == [min(wall, 1) for wall in before] == list(built(**fields).standing)
    assert counters(recording, tracks).get("Chambers left", 1) == 1


@pytest.mark.parametrize("algo", ["wilson", "backtracker"])
def test_the_line_is_always_one_path_without_loops(algo):
    for tracks in states(recorded(algo=algo, size="16", seed="a")):
        line = nx.Graph((cell, link - 1) for cell, link in enumerate(tracks["path"]) if link)
        assert not line or (nx.is_tree(line) and max(degree for _, degree in line.degree) <= 2)


def test_ellers_colours_are_its_chambers():
    grid = built(size="7x6").grid
    for tracks in states(recorded(algo="eller", size="7x6", seed="a")):
        colours = {cell: colour for cell, colour in enumerate(tracks["colour"]) if colour}
        if colours:
            graph = nx.empty_graph(colours)
            walls = zip(grid.first, grid.second, tracks["wall"], strict=True)
            graph.add_edges_from((a, b) for a, b, up in walls if not up)
            chambers = sorted(map(sorted, nx.connected_components(graph)))
            assert sorted(map(sorted, nx.utils.groups(colours).values())) == chambers


@pytest.mark.parametrize("algo", ["wilson", "aldous-broder"])
def test_a_long_walk_makes_a_short_recording(algo):
    recording = recorded(algo=algo, size="1x700", seed="a")
    *_, tracks = states(recording)
    assert counters(recording, tracks)["Moves"] > 30_000
    assert len(recording["sentences"]) < 8_000
