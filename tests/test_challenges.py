"""The two trails, the maze of the day, and what earns stars."""

import json
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from statistics import mean

import networkx as nx
import pytest

from mazeladder import InputError, make_maze
from mazeladder.bridge import ladder, ladder_play, maze
from mazeladder.challenges.ladder_trail import LADDER_TRAIL
from mazeladder.challenges.maze_trail import MAZE_TRAIL
from mazeladder.jobs import finish
from mazeladder.links.link import read_link
from mazeladder.words.ages import age_words
from mazeladder.words.word_list import bundled_list
from tests.oracles import clue_move, passage_graph


@cache
def trail_mazes():
    return [make_maze(trail=stage.number) for stage in MAZE_TRAIL.stages]


def test_the_trail_has_thirty_different_mazes_that_can_be_solved():
    assert len({each["code"] for each in trail_mazes()}) == len(trail_mazes()) >= 30
    for each in trail_mazes():
        fewest = nx.shortest_path_length(passage_graph(each), each["start"], each["end"])
        assert fewest == len(each["solution"]) - 1


def test_it_starts_tiny_and_each_chapter_grows():
    assert trail_mazes()[0]["cells"] == 9
    chapters = nx.utils.groups({stage.number: stage.chapter for stage in MAZE_TRAIL.stages})
    scores = [
        [trail_mazes()[number - 1]["measures"]["difficulty"] for number in sorted(numbers)]
        for numbers in chapters.values()
    ]
    assert all(chapter[0] < chapter[-1] for chapter in scores)
    assert mean(scores[0]) == min(map(mean, scores))
    assert min(scores[-1]) > 10 * max(scores[0])


def test_each_new_thing_comes_in_alone():
    met = {"square"}
    for each in trail_mazes():
        fields = each["fields"]
        things = {fields["shape"], *fields.keys() & {"mask", "braid", "weave", "tricky", "reveal"}}
        assert not things - met or len(things - {"square"}) == 1
        met |= things
    assert len(met) == 9


@cache
def graph_of_all_words(resize):
    """Two words are a step apart if they are the same with a letter blanked, or dropped."""
    words = {word for word in bundled_list("full").ranks if len(word) <= 6}
    blanked = {}
    graph = nx.Graph()
    for word in words:
        for at in range(len(word)):
            alike = blanked.setdefault((word[:at], word[at + 1 :]), [])
            graph.add_edges_from((word, other) for other in alike)
            alike.append(word)
            if resize and word[:at] + word[at + 1 :] in words:
                graph.add_edge(word, word[:at] + word[at + 1 :])
    return graph


def test_a_child_can_reach_par_on_each_ladder_of_the_trail(command):
    ladders = set()
    for stage in LADDER_TRAIL.stages:
        puzzle = json.loads(command("puzzle", "--trail", stage.number, "--format", "json")[1])
        words, known = puzzle["ladder"], set(age_words(int(stage.fields["age"])))
        ladders.add(tuple(words))
        if "clues" in puzzle:
            assert all(clue_move(*step) for step in pairwise(words))
            assert all(puzzle["clues"].values())
            assert known >= set(words)
            continue
        shut = stage.fields.get("avoid", "").split(",")
        graph = nx.restricted_view(graph_of_all_words("resize" in stage.fields), shut, [])
        for allowed in (graph, graph.subgraph(known)):
            assert nx.shortest_path_length(allowed, words[0], words[-1]) == puzzle["par"]
    assert len(ladders) == len(LADDER_TRAIL.stages) >= 30


@pytest.mark.parametrize(("tab", "trail"), [(maze, MAZE_TRAIL), (ladder, LADDER_TRAIL)])
def test_next_leads_along_the_whole_trail(tab, trail):
    kind = tab.__name__.rpartition(".")[2]
    link, names = f"#/{kind}?trail=1&mode=play", []
    while link:
        written = finish(tab.show(link, {}))["link"]  # as it would be reloaded, or shared
        challenge = finish(tab.show(written, {}))["challenge"]
        link, names = challenge["next"], [*names, challenge["name"]]
    assert names == [f"{kind}-trail-{number}" for number in range(1, len(trail.stages) + 1)]


def test_each_day_has_a_maze_of_its_own():
    """Nine weeks bring every outline round."""
    days = [date(2027, 12, 1) + timedelta(days) for days in (*range(7), *range(8, 64, 7))]
    mazes = [make_maze(daily=day) for day in days]
    assert len({each["code"] for each in mazes}) == len(days)
    assert len({each["fields"].get("mask") for each in mazes} - {None}) == 9
    for day, each in zip(days, mazes, strict=True):
        assert nx.is_tree(passage_graph(each))
        assert finish(maze.show(each["link"], {}))["challenge"]["day"] == str(day)


@pytest.mark.parametrize(
    ("tab", "link", "changes"),
    [
        (maze, "#/maze?trail=30&mode=play", {"size": "12"}),
        (maze, "#/maze?daily=2027-03-29&mode=play", {"braid": "100"}),
        (maze, "#/maze?seed=daily-2027-03-29&size=2&mode=play", {}),
        (ladder, "#/ladder?from=cat&to=dog&age=6&trail=9&mode=play", {"to": "cot"}),
        (ladder, "#/ladder?from=cat&to=dog&age=6&trail=9&mode=play", {"mode": "look"}),
    ],
)
def test_another_puzzle_earns_no_stars(tab, link, changes):
    reply = finish(tab.show(link, changes))
    assert not reply.get("challenge")
    assert not reply["fields"].keys() & {"trail", "daily"}


def test_play_pressed_while_a_days_ladder_is_on_its_way_keeps_the_day():
    reply = finish(ladder.show("#/ladder?daily=2027-03-29&mode=play", {"mode": "play"}))
    assert reply["challenge"]["day"] == "2027-03-29"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"trail": 37}, "36"),
        ({"trail": 2, "seed": "a"}, "no seed or date"),
        ({"daily": "29/3/27"}, "is not a date"),
        ({"daily": "2027-03-29", "seed": "a"}, "not both"),
    ],
)
def test_what_names_no_one_maze_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        make_maze(**fields)


def test_the_command_gives_the_same_mazes(command):
    for flag, value in (("trail", 7), ("daily", "2027-03-29")):
        printed = command("maze", f"--{flag}", value, "--format", "json")[1]
        assert json.loads(printed) == make_maze(**{flag: value})


@pytest.mark.parametrize(
    ("climbed", "hints", "stars"),
    [
        ("cot", 0, 0),
        ("cot dot dog", 0, 3),
        ("cot dot dog", 1, 2),
        ("hat hot lot log dog", 0, 2),
        ("hat hot pot lot log dog", 0, 1),
    ],
)
def test_a_ladder_earns_its_stars(climbed, hints, stars):
    fields = read_link("#/ladder?from=cat&to=dog").fields
    assert finish(ladder_play.turn(fields, climbed.split(), hints=hints))["stars"] == stars
