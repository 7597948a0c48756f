import json
from itertools import islice, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder import InputError, find_ladder
from mazeladder.jobs import finish
from mazeladder.ladder.answer import answer_as_json, find_answer, why_no_ladder
from mazeladder.ladder.explore import explore
from mazeladder.ladder.play import Game
from mazeladder.ladder.settings import LadderSettings
from mazeladder.words.word_list import WordList, bundled_list
from tests.oracles import word_graph

word_lists = st.lists(st.text("abc", min_size=2, max_size=3), min_size=10, max_size=30, unique=True)


@given(word_lists, st.booleans(), st.integers(0, 3))
def test_every_rule_gives_networkxs_ladders_in_order(words, resize, skip):
    start, avoided, *inner, end = words
    graph = word_graph([start, *inner, end])
    if resize:
        graph.add_edges_from(
            (word, word[:i] + word[i + 1 :])
            for word in list(graph)
            for i in range(len(word))
            if word[:i] + word[i + 1 :] in graph
        )
    elif len(start) != len(end):
        return
    rules = LadderSettings(start, end, avoid=(avoided,), resize=resize, any_ends=True)
    answer = find_answer(rules, WordList.of_words("a list", [avoided, *inner]))
    expected = (
        sorted(nx.all_shortest_paths(graph, start, end)) if nx.has_path(graph, start, end) else []
    )
    assert answer.count == len(expected)
    assert list(answer.ladders(skip)) == expected[skip:]


@given(word_lists)
def test_exploring_agrees_with_networkx(words):
    graph = word_graph(words)
    found = finish(explore(LadderSettings(words[0], ""), WordList.of_words("a list", words)))
    steps = nx.single_source_shortest_path_length(graph, words[0])
    assert found["neighbors"] == sorted(graph[words[0]])
    assert found["island"] == len(steps)
    assert found["steps"] == max(steps.values()) == steps[found["farthest"] or words[0]]


def test_millions_of_ladders_are_counted_and_paged_but_not_listed():
    words = WordList.of_words("a list", map("".join, product("ab", repeat=11)))
    answer = find_answer(LadderSettings("a" * 11, "b" * 11), words)
    assert answer.count == 39_916_800  # 11 factorial
    (last,) = islice(answer.ladders(answer.count - 1), 5)
    assert last == ["b" * changed + "a" * (11 - changed) for changed in range(12)]
    with pytest.raises(InputError, match="100,000"):
        answer_as_json(answer, list_all=True)


def test_no_ladder_is_explained_by_islands():
    words = WordList.of_words("a list", ["cat", "cot", "cut", "ink"])
    why = finish(why_no_ladder(LadderSettings("cat", "ink"), words))
    assert why.endswith("“cat” is on an island of 3 words. “ink” is alone on its island.")


@pytest.mark.parametrize(
    ("typed", "meant"), [("freind", "friend"), ("hous", "house"), ("warmm", "warm")]
)
def test_an_unknown_word_gets_near_spellings(typed, meant):
    with pytest.raises(InputError, match=f"Near spellings: .*{meant}"):
        find_ladder(typed, "cold")


@pytest.mark.parametrize(
    ("start", "ladder"),
    [
        ("AN\u0303O", ["año", "amo"]),
        ("Straße", ["straße", "strafe"]),
        ("学生", ["学生", "医生", "医师", "老师"]),
        ("किताब", ["किताब", "हिताब", "हिसाब"]),
        ("👩‍🚀🇫🇷", ["👩‍🚀🇫🇷", "🐢🇫🇷", "🐢🇯🇵"]),
        ("ｃａｔ", ["cat", "cot"]),
    ],
)
def test_a_letter_is_what_a_reader_sees_as_one(start, ladder):
    assert find_ladder(start, ladder[-1], ladder)["ladder"] == ladder


def test_the_rules_are_in_the_command(command):
    def ladders(*arguments):
        return json.loads(command("ladder", *arguments, "--all", "--format", "json")[1])["ladders"]

    assert ladders("cat", "dog", "--avoid", "cog, DAT dag,cag") == [["cat", "cot", "dot", "dog"]]
    assert ladders("cat", "cart", "--resize") == [["cat", "cart"]]
    assert ladders("Zat", "Zot", "--any-ends") == [["zat", "zot"]]
    assert "cord" in json.loads(command("explore", "cold", "--format", "json")[1])["neighbors"]


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("cold", "already used"),
        ("cart", "changes 3 letters"),
        ("col", "needs 4"),
        ("cxld", "not in"),
    ],
)
def test_a_refused_word_says_why(word, why):
    game = Game(LadderSettings("cold", "warm"), bundled_list("full"))
    with pytest.raises(InputError, match=why):
        game.climb(word)
    assert game.rungs == ["cold"]


def test_hints_reach_par_even_where_that_takes_a_rare_word():
    game = Game(LadderSettings("four", "five"), bundled_list("full"))
    while not game.is_won:
        game.climb(game.hints()[-1].split("“")[1].partition("”")[0])
    assert "right on par" in game.result()


def test_hints_lead_home_from_anywhere():
    game = Game(LadderSettings("cold", "warm"), bundled_list("full"))
    for word in ("bold", "bolt", "belt"):
        game.climb(word)
    while not game.is_won:
        game.climb(game.hints()[-1].split("“")[1].partition("”")[0])
    assert f"{len(game.rungs) - 5} over par" in game.result()
    stuck = Game(
        LadderSettings("cat", "dog"),
        WordList.of_words("a list", ["cat", "bat", "cot", "dot", "dog"]),
    )
    stuck.climb("bat")
    assert "dead end" in stuck.hints()[0]
