"""A picture of a student's union-find is true, or absent."""

import networkx
import pytest

from mazeladder.bridge import lab_sandbox
from mazeladder.lab.exercises import EXERCISES
from tests.lab.asking import WRITTEN, check
from tests.timeline.playback import last_state

UNIONS = [(0, 1), (2, 3), (1, 3), (5, 6)]
INPUT = {"n": "8", "calls": ", ".join(f"union{pair}" for pair in UNIONS)}
RIGHT = [name.split("/")[-1] for name in WRITTEN if name.startswith("union-find/right")]
WITHOUT_TREES = {"graph_search", "set_of_frozensets", "string_labels_with_unittest"}


def groups(pairs):
    graph = networkx.empty_graph(8)
    graph.add_edges_from(pairs)
    return sorted(map(sorted, networkx.connected_components(graph)))


@pytest.mark.parametrize("name", RIGHT)
def test_the_trees_drawn_are_the_true_sets(name):
    code = WRITTEN[f"union-find/right/{name}"]
    recording = lab_sandbox.run("union-find", code, None, INPUT)["recording"]
    drawn = last_state(recording)
    if name in WITHOUT_TREES:
        assert drawn["hidden"] == [1]
    else:
        assert drawn["hidden"] == [0]
        assert groups(enumerate(drawn["parent"])) == groups(UNIONS)
        assert not any(drawn["loop"])


def test_parents_that_lead_round_in_a_circle_are_not_drawn_as_trees():
    code = EXERCISES["union-find"].model.replace("= self.find(a)", "= a")
    code = code.replace("self.parent[x] = self.parent[self.parent[x]]", "pass")
    example = check("union-find", code, draws=True)["example"]
    assert last_state(example["recording"])["hidden"] == [2]


def test_a_root_joined_to_itself_is_drawn_as_a_loop():
    example = check("union-find", EXERCISES["union-find"].buggy_code(2), draws=True)["example"]
    assert sum(last_state(example["recording"])["loop"]) == 1
