"""A small input stays cheap. Memory and work are counted here, never time."""

import json
import tracemalloc
from itertools import product
from random import Random

import networkx as nx
import pytest

from mazeladder import InputError, find_ladder, make_maze
from mazeladder.chance import Chance
from mazeladder.jobs import finish
from mazeladder.ladder import rules
from mazeladder.ladder.explore import explore
from mazeladder.ladder.settings import LadderSettings
from mazeladder.maze.bitmap import Bitmap
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze, walled_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.words import word_graph
from mazeladder.words.word_list import WordList

CHARACTERS = [chr(0x4E00 + number) for number in range(5_000)]


def peak_of(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def winding(side, width):
    def is_in(y, x):
        at_the_turn = x < width if y // (width + 1) % 2 else x >= side - width
        return y % (width + 1) < width or at_the_turn

    return Bitmap(side, side, bytes(is_in(*at) for at in product(range(side), repeat=2))).pack()


@pytest.mark.parametrize("more", [{}, {"resize": True, "avoid": ("a",)}])
def test_one_huge_bucket_is_explored_in_little_memory(more):
    words = WordList.of_words("", CHARACTERS)
    found, peak = peak_of(lambda: finish(explore(LadderSettings("一", "", **more), words)))
    assert (found["rings"], peak < 10_000_000) == ([1, 4_999], True)


def test_ladders_across_huge_buckets_are_counted_in_little_memory():
    words = ["as", "ce", *(first + second for first in "ac" for second in CHARACTERS)]
    found, peak = peak_of(lambda: find_ladder("as", "ce", words))
    assert (found["count"], peak < 20_000_000) == (5_000, True)


def test_long_words_are_counted_in_little_memory():
    chance = Random(1)
    words = ["".join(chance.choices("abcdefgh", k=64)) for _ in range(3_000)]
    graph = word_graph.WordGraph([*words, words[0][:-1] + "z"])
    found, peak = peak_of(graph.count_edges_and_components)
    assert (found, peak < 5_000_000) == ((1, 3_000), True)


@pytest.mark.parametrize("resize", [False, True])
def test_the_ways_for_huge_lists_agree_with_networkx(monkeypatch, resize):
    monkeypatch.setattr(word_graph, "_MOST_LONE_BUCKETS", 0)
    monkeypatch.setattr(word_graph, "_STRETCH", 2)
    monkeypatch.setattr(rules, "_MANY_WORDS", 0)
    chance = Random(2)
    words = sorted({"".join(chance.choices("abcd", k=chance.choice([4, 5]))) for _ in range(220)})

    def are_neighbors(a, b):
        if len(a) == len(b):
            return sum(map(str.__ne__, a, b)) == 1
        return resize and any(b[:at] + b[at + 1 :] == a for at in range(len(b)))

    graph = nx.Graph(pair for pair in product(words, repeat=2) if are_neighbors(*pair))
    island = sorted(max(nx.connected_components(graph), key=len))
    for start, end in (chance.sample(island, 2) for _ in range(15)):
        others = [word for word in words if word != start]
        found = find_ladder(start, end, others, resize=resize, any_ends=True)
        ladders = list(nx.all_shortest_paths(graph, start, end))
        assert (found["count"], found["ladder"]) == (len(ladders), min(ladders))


@pytest.mark.parametrize("algo", ["wilson", "aldous-broder"])
def test_a_lone_corridor_is_the_maze_that_the_walk_would_give(algo):
    settings = MazeSettings.from_fields({"size": "9", "mask": winding(9, 1), "algo": algo})
    walked = walled_maze(settings)
    finish(ALGORITHMS[algo].steps(walked, Chance(settings.seed)))
    assert finish(build_maze(settings)).code() == walked.code()
    assert make_maze(size=200, mask=winding(200, 1), algo=algo)["walls"] == []
    with pytest.raises(InputError, match="corridor of 2,500 cells"):
        make_maze(size=200, mask=winding(200, 2), algo=algo)


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ("print mazes --count 1 --size 2000x20 --algo aldous-broder", "1,500,000"),
        ("maze --count 500 --size 1000", "1,250,000"),
        ("print ladders --spelling marks.txt", "64"),
        ("print mazes --names marks.txt", "60"),
        ("print ladders --clues clue.txt", "80"),
    ],
)
def test_a_refusal_names_its_limit(command, tmp_path, monkeypatch, arguments, limit):
    monkeypatch.chdir(tmp_path)
    word = "a" + "\u0301" * 100_000 + "\u0323" * 100_000
    (tmp_path / "marks.txt").write_text(word, encoding="utf-8")
    (tmp_path / "clue.txt").write_text(f"cat: {word}", encoding="utf-8")
    status, _, errors = command(*arguments.split(), "--out", "p.pdf")
    assert (status, errors.count("\n"), f"{limit} " in errors or f"{limit}." in errors) == (
        2,
        1,
        True,
    )


def test_a_set_by_a_slow_algorithm_is_still_alike(command, tmp_path):
    link = command(
        "print",
        "mazes",
        "--count",
        2,
        "--size",
        "400x3",
        "--algo",
        "aldous-broder",
        "--seed",
        "a",
        "--out",
        tmp_path / "p.pdf",
    )[2]
    numbers = link.partition("puzzles=")[2].partition("&")[0].split(",")
    flags = ("--size", "400x3", "--algo", "aldous-broder", "--format", "json")
    lengths = [
        len(json.loads(command("maze", *flags, "--seed", f"a-{n}")[1])["solution"]) for n in numbers
    ]
    assert max(lengths) <= 1.25 * min(lengths)
