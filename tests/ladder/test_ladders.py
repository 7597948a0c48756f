import json
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder import InputError, find_ladder
from mazeladder.ladder.answer import find_answer
from mazeladder.ladder.settings import LadderSettings
from mazeladder.words.word_list import WordList, bundled_list
from tests.oracles import one_letter_apart, word_graph

ranked_words = st.dictionaries(
    st.text("abc", min_size=3, max_size=3), st.sampled_from([10, 20, 35, 50, 70]), min_size=8
)


def answer(start, end, words):
    return find_answer(LadderSettings.from_fields({"from": start, "to": end}), words)


def test_the_course_example():
    words = ["con", "cot", "bot", "bat", "bit", "pit", "pig", "big", "dig"]
    assert find_ladder(" CON", "Big ", words)["ladder"] == ["con", "cot", "bot", "bit", "big"]


@given(ranked_words)
def test_the_ladder_is_the_commonest_of_the_shortest(ranks):
    start, *_, end = ranks
    graph = word_graph(ranks)
    found = answer(start, end, WordList("a list", ranks))
    if not nx.has_path(graph, start, end):
        assert (found.ladder, found.count) == (None, 0)
        return
    shortest = list(nx.all_shortest_paths(graph, start, end))
    assert found.count == len(shortest)
    assert found.ladder == min(
        shortest, key=lambda ladder: (sorted(map(ranks.get, ladder), reverse=True), ladder)
    )
    everyday = graph.subgraph([start, end, *(word for word in ranks if ranks[word] <= 35)])
    if found.needs_rare_words and nx.has_path(everyday, start, end):
        assert found.common_ladder in nx.all_shortest_paths(everyday, start, end)
        assert len(found.common_ladder) > len(found.ladder)
    else:
        assert found.common_ladder is None


def test_a_ladder_with_rare_words_has_an_everyday_one_beside_it():
    found = answer("black", "white", bundled_list("full"))
    assert found.needs_rare_words
    assert found.common_ladder == find_ladder("black", "white", "common")["ladder"]
    assert all(one_letter_apart(a, b) for a, b in pairwise(found.common_ladder))


@pytest.mark.parametrize(
    ("start", "end", "message"),
    [
        ("cold", "qqqq", "“qqqq” is not in"),
        ("qqqq", "cold", "“qqqq” is not in"),
        ("cold", "hot", "same length"),
        ("cold", "Cold", "same word"),
        ("", "cold", "Type a word"),
    ],
)
def test_unusable_ends_are_refused(start, end, message):
    with pytest.raises(InputError, match=message):
        find_ladder(start, end)


@pytest.mark.parametrize(
    ("start", "end", "steps", "count"),
    [("chaos", "order", 12, 37), ("nodes", "graph", 9, 2), ("pound", "marks", None, 0)],
)
def test_knuths_ladders(knuth_file, start, end, steps, count):
    found = find_ladder(start, end, knuth_file)
    assert found["count"] == count
    assert (found["ladder"] and len(found["ladder"]) - 1) == steps


def test_knuths_graph(knuth_file, command):
    _, output, _ = command("words", knuth_file, "--format", "json")
    assert json.loads(output) == {"words": 5757, "edges": 14135, "components": 853}
    assert find_ladder("diddy", "split", knuth_file)["count"] == 1467
