"""What lets a class follow: questions, a kept place, and no talk of numbers that are not drawn."""

import re

import networkx as nx
import pytest

from mazeladder import make_maze
from mazeladder.bridge.maze import show
from mazeladder.jobs import finish
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.solvers import SOLVERS
from tests.oracles import word_graph
from tests.timeline.playback import recording_of, states

SMALL = "#/maze?size=5&seed=a&mode=watch"


def questions(recording):
    """Each one's step, its sentence, and the right answer."""
    for step, asked in recording["extras"]["questions"].items():
        yield step, recording["sentences"][step], asked["choices"][asked["answer"]]


@pytest.mark.parametrize("small_steps", ["0", "1"])
def test_a_wall_falls_if_networkx_finds_no_way_round_it(small_steps):
    recording = recording_of(f"{SMALL}&ask=1&small-steps={small_steps}")
    standing = [40 - tracks["wall"].count(0) for tracks in states(recording)]
    joined = nx.empty_graph(25)
    for step, question, answer in questions(recording):
        a, b = map(int, re.findall(r"\d+", question))
        assert answer == ("It stays" if nx.has_path(joined, a, b) else "It falls")
        assert standing[step] == 40 - joined.number_of_edges()  # Nothing has given it away.
        if answer == "It falls":
            joined.add_edge(a, b)
    assert sorted(map(sorted, joined.edges)) == make_maze(SMALL)["passages"]


def test_the_word_visited_next_is_the_nearest_on_offer():
    words = sorted(["cat", "bat", "cot", "cut", "bag", "cog", "dot", "hut", "bog", "dog"])
    link = f"#/ladder?from=cat&to=dog&words={','.join(words)}&mode=watch&ask=1"
    recording = recording_of(link)
    rings = nx.single_source_shortest_path_length(word_graph(words), "cat")
    asked = list(questions(recording))
    for step, question, answer in asked:
        assert question == "Which word is visited next?"
        assert answer in recording["sentences"][step + 1]
        choices = recording["extras"]["questions"][step]["choices"]
        assert len(choices) > 1
        assert rings[answer.strip("“”")] == min(rings[each.strip("“”")] for each in choices)
    assert len(asked) >= 3


def whole_step_ahead(reply):
    recording, step = reply["recording"], int(reply["fields"]["step"])
    return next(each for each in recording["sentences"][step:] if "this wall" in each)


@pytest.mark.parametrize("changes", [{"compress": "0"}, {"rank": "0"}, {"ask": "1"}])
def test_a_switch_stays_at_the_same_wall(changes):
    link = f"{SMALL}&small-steps=1"
    for step in range(1, len(recording_of(link)["sentences"]) - 1, 5):
        before, after = (finish(show(f"{link}&step={step}", each)) for each in ({}, changes))
        walls = [re.findall(r"(?<!root )\b\d+", whole_step_ahead(each)) for each in (before, after)]
        assert walls[0] == walls[1]


@pytest.mark.parametrize(
    "watched",
    [*(f"algo={name}" for name in ALGORITHMS), *(f"watch=solve&solver={n}" for n in SOLVERS)],
)
def test_a_large_maze_is_told_of_as_a_whole(watched):
    recording = recording_of(f"#/maze?size=12&seed=a&ask=1&{watched}")
    *steps, conclusion = recording["sentences"]
    assert not any(steps)
    assert conclusion
    assert recording["extras"]["overviews"][0][0] == 0
    assert "questions" not in recording["extras"]


@pytest.mark.parametrize("kind", [*(f"shape={name}" for name in SHAPES), "mask=cat&weave=75"])
def test_watch_makes_a_small_maze_of_the_same_shape_with_its_forest(kind):
    link = f"#/maze?seed=a&size=20&{kind}"
    small = finish(show(link, {"mode": "watch", "small": "1"}))
    assert len(small["recording"]["extras"]["forest"]) <= 40
    assert small["fields"]["shape"] == make_maze(link)["shape"]
