import json
import os
import subprocess
import sys
from functools import cache
from itertools import combinations, islice, pairwise, product

import networkx as nx
import pytest

from mazeladder import find_ladder
from mazeladder.errors import InputError
from mazeladder.files import bundled
from mazeladder.jobs import finish
from mazeladder.ladder.asked_for import puzzles_asked_for, with_puzzle
from mazeladder.ladder.par import Source
from mazeladder.ladder.puzzle_words import is_good_end
from mazeladder.ladder.puzzles import LENGTHS, LEVELS, PuzzleSettings, classics, puzzles
from mazeladder.ladder.spelling_puzzles import spelling_puzzles
from mazeladder.links.link import write_link
from mazeladder.words.ages import AGES, age_words
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.spelling_list import SpellingList
from mazeladder.words.word_list import bundled_list
from tests.oracles import assert_varied

RANKS = bundled_list("full").ranks
FULL = Source(bundled_list("full"), ListChoice("full"))
UNFIT = set(bundled("wordlists/not-for-puzzles.txt").read_text().split())
WEEK = """rain wait train paid snail day play say stay made came take coin boy toy oil join point
    soil because""".split()  # noqa: SIM905


@cache
def full_graph(length):
    graph = nx.Graph()
    for index in range(length):
        alike = {}
        for word in RANKS:
            if len(word) == length:
                alike.setdefault(word[:index] + word[index + 1 :], []).append(word)
        graph.add_edges_from(pair for group in alike.values() for pair in combinations(group, 2))
    return graph


def assert_true_par(puzzle):
    start, end = puzzle.settings.start, puzzle.settings.end
    graph = full_graph(len(start))
    assert (puzzle.answer[0], puzzle.answer[-1]) == (start, end)
    assert all(graph.has_edge(*step) for step in pairwise(puzzle.answer))
    assert puzzle.par == nx.shortest_path_length(graph, start, end)


@pytest.mark.parametrize(("length", "level"), list(product(LENGTHS, LEVELS)))
def test_puzzles_are_distinct_have_no_shortcut_and_keep_to_known_words(length, level):
    chosen = list(islice(puzzles(PuzzleSettings("apple", length, level), FULL), 40))
    assert (
        len({frozenset((p.answer[0], p.answer[-1])) for p in chosen})
        == len(chosen)
        >= (40 if length < 6 else 3)
    )
    hard = 5 if length == 3 else 6
    for puzzle in chosen:
        assert_true_par(puzzle)
        assert level == ("hard" if puzzle.par >= hard else "medium" if puzzle.par > 3 else "easy")
        assert all(RANKS[word] <= 20 or word in age_words(10) for word in puzzle.answer)
        assert UNFIT.isdisjoint(puzzle.answer)


@pytest.mark.parametrize(("age", "level"), list(product(AGES, LEVELS)))
def test_a_puzzle_and_the_answer_that_its_link_shows_keep_to_an_age(age, level, command):
    chosen = finish(puzzles_asked_for({"seed": "a", "age": str(age), "level": level}, 8))
    for puzzle in chosen:
        assert_true_par(puzzle)
        assert set(puzzle.answer) <= set(age_words(age))
        shown = command("ladder", write_link("ladder", puzzle.to_fields()))[1]
        assert shown.strip().split(" -> ") == list(puzzle.answer)


@pytest.mark.parametrize(("length", "level"), list(product("345", LEVELS)))
def test_no_few_words_dominate_a_set(length, level):
    chosen = finish(puzzles_asked_for({"seed": "a", "length": length, "level": level}, 30))
    assert_varied([puzzle.answer for puzzle in chosen])


def test_easy_puzzles_use_a_childs_words():
    chosen = finish(puzzles_asked_for({"seed": "a", "length": "3", "level": "easy"}, 500))
    used = {word for puzzle in chosen for word in puzzle.answer}
    assert {"hen", "fox", "mop", "dad"} <= used <= set(age_words(8))


def test_plurals_and_inflections_are_not_ends():
    dull = ["cats", "boxes", "flies", "wolves", "baked", "hopped", "making", "older", "than"]
    assert not any(map(is_good_end, dull))
    assert all(map(is_good_end, ["glass", "bus", "sing", "bed", "water", "king"]))


@pytest.mark.parametrize(
    ("word", "other"), [("fake", "cake"), ("bare", "care"), ("axe", "age"), ("grey", "grew")]
)
def test_everyday_words_are_accepted(word, other):
    assert find_ladder(word, other)["ladder"] == [word, other]


def test_the_order_of_a_set_changes_nothing(tmp_path):
    (tmp_path / "week.txt").write_text("\n".join(WEEK))
    choices = ["--seed", "a", "--count", "30"], ["--spelling", tmp_path / "week.txt"]
    for kind, flags in product(("shortest", "clue"), choices):
        first, second = (
            subprocess.check_output(
                [sys.executable, "-m", "mazeladder", "puzzle", "--kind", kind, *flags],
                env=os.environ | {"PYTHONHASHSEED": order},
            )
            for order in "12"
        )
        assert first == second != b""


def test_a_link_with_no_words_is_given_two():
    days = [finish(with_puzzle({"daily": f"2028-02-{day}"})) for day in range(20, 30)]
    assert len({(day["from"], day["to"]) for day in days}) == 10
    assert all(day.keys() == {"from", "to", "mode"} for day in days)
    assert finish(with_puzzle({"seed": "Apple "})) == finish(with_puzzle({"seed": "apple"}))
    named = {"from": "cold", "to": "warm", "seed": "a"}
    assert finish(with_puzzle(named)) == named


def test_carroll_never_beats_par():
    assert len(classics()) == 8
    for puzzle, steps in classics():
        assert_true_par(puzzle)
        assert puzzle.par <= steps


@pytest.mark.parametrize("seed", "abc")
def test_every_spelling_word_is_used_or_explained(seed):
    made = finish(spelling_puzzles(SpellingList(WEEK), seed, FULL))
    ends = [{puzzle.answer[0], puzzle.answer[-1]} for puzzle in made.puzzles]
    assert set(WEEK).difference(*ends) == made.unused.keys() == {"because"}
    assert "because" not in full_graph(7)
    assert sum(pair <= set(WEEK) for pair in ends) >= 3
    for puzzle in made.puzzles:
        assert_true_par(puzzle)
        assert all(RANKS[word] <= 20 or word in age_words(10) for word in puzzle.answer)


def test_a_name_can_be_an_end_and_a_long_list_is_refused():
    made = finish(spelling_puzzles(SpellingList(["jude", "qqqq", "because", "rhythm"]), "", FULL))
    assert [puzzle.to_fields()["any-ends"] for puzzle in made.puzzles] == ["1"]
    assert len(made.unused) == 3
    with pytest.raises(InputError, match="limit is 500"):
        SpellingList(islice(RANKS, 501))


def test_the_command_gives_links_that_play_its_puzzles(command):
    status, out, _ = command("puzzle", "--daily", "--count", 3, "--format", "json")
    assert (status, len(out.splitlines())) == (0, 3)
    for puzzle in map(json.loads, out.splitlines()):
        solved = command("ladder", puzzle["link"], "--format", "json")[1]
        assert json.loads(solved)["ladder"] == puzzle["ladder"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--length 9", "from 3 to 6"),
        ("--level evil", "easy, medium, hard"),
        ("--daily 2027-02-30", "not a date"),
        ("--daily --seed a", "not both"),
        ("--count 501", "1 to 500"),
        ("--length 6 --level easy --count 500", "There are only"),
        ("--kind clue --length 4", "no one length"),
        ("--age 7", "6, 8, 10"),
        ("--age 6 --length 6", "Choose shorter words"),
        ("--spelling week.txt --level easy", "does not go with"),
    ],
)
def test_a_request_that_cannot_be_met_says_so(command, flags, message):
    status, out, errors = command("puzzle", *flags.split())
    assert (status, out) == (2, "")
    assert message in errors
