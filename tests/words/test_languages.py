"""The Spanish and Chinese lists, and all that is made from them."""

import codecs
import gzip
import json
import re
from collections import defaultdict
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import networkx as nx
import pytest

from mazeladder import find_ladder
from mazeladder.bridge import ladder, ladder_play, puzzles
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.ladder.puzzles import LEVELS, level_pars
from mazeladder.links.link import read_link
from mazeladder.words import languages
from mazeladder.words.clue_book import our_clues
from mazeladder.words.languages import OTHER_LANGUAGES
from mazeladder.words.letters import without_accents
from mazeladder.words.word_list import bundled_list
from mazeladder.worksheets.choosing.sets import choose_items
from mazeladder.worksheets.settings import PrintSettings
from tools.wordlists import chinese
from tools.wordlists.languages import build_list

SHAPES = {"es": "[a-zñáéíóúü]{3,5}", "zh": "[\u4e00-\u9fff]{2}"}
KINDS = [(name, n) for name, each in OTHER_LANGUAGES.items() for n in each.lengths]


@cache
def graph_of(name):
    graph, buckets = nx.Graph(), defaultdict(list)
    for word in bundled_list(name).ranks:
        graph.add_node(word)
        for at in range(len(word)):
            buckets[word[:at], word[at + 1 :]].append(word)
    graph.add_edges_from(pair for each in buckets.values() for pair in combinations(each, 2))
    return graph


def show(link, **changes):
    return finish(ladder.show(link, changes))


def sheets(**fields):
    return finish(choose_items(PrintSettings.from_fields(fields), fields))


@pytest.mark.parametrize("name", OTHER_LANGUAGES)
def test_a_list_is_a_few_thousand_short_words_and_mostly_one_island(name, command):
    graph = graph_of(name)
    assert 3_000 < len(graph) < 5_000
    assert all(re.fullmatch(SHAPES[name], word) for word in graph)
    assert json.loads(command("words", name, "--format", "json")[1]) == {
        "words": len(graph),
        "edges": graph.number_of_edges(),
        "components": nx.number_connected_components(graph),
    }
    for length in OTHER_LANGUAGES[name].lengths:
        part = graph.subgraph(word for word in graph if len(word) == length)
        assert max(map(len, nx.connected_components(part))) > len(part) / 2


def test_both_lists_are_small():
    files = (Path(f"wordlists/{name}.txt").read_bytes() for name in OTHER_LANGUAGES)
    assert sum(len(gzip.compress(each)) for each in files) < 40_000


@pytest.mark.parametrize("name", OTHER_LANGUAGES)
def test_rebuild_equals_the_committed_list(name):
    if name == "zh" and not chinese.PACKAGES.exists():
        pytest.skip("`make wordlists` fetches its packages.")
    assert build_list(name) == Path(f"wordlists/{name}.txt").read_text(encoding="utf-8")


def test_rude_and_grim_words_are_absent():
    rude = codecs.decode("chgn phyb pbñb wbqre pbtre cbyyn iretn cvwn crar frkb zngne", "rot13")
    grim = ["\u81ea\u6740", "\u6bd2\u54c1", "\u8d4c\u535a", "\u5c0f\u59d0", "\u6218\u4e89"]
    assert bundled_list("es").ranks.keys().isdisjoint(rude.split())
    assert bundled_list("zh").ranks.keys().isdisjoint(grim)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "length"), KINDS)
def test_puzzles_have_true_pars_and_keep_to_a_childs_words(name, length, level, command):
    flags = "--words", name, "--length", str(length), "--level", level, "--seed", "a"
    lines = command("puzzle", *flags, "--count", "30", "--format", "json")[1].splitlines()
    assert len(lines) == 30
    ranks = bundled_list(name).ranks
    for puzzle in map(json.loads, lines):
        words, graph = puzzle["ladder"], graph_of(name)
        assert nx.is_path(graph, words) and len(words[0]) == length
        assert puzzle["par"] == nx.shortest_path_length(graph, words[0], words[-1])
        assert puzzle["par"] in level_pars(length, level)
        assert ranks[words[0]] == ranks[words[-1]] == 10 and max(map(ranks.get, words)) <= 20
        assert all(a != b for a, b in pairwise(map(without_accents, words)))
        assert f"words={name}" in puzzle["link"] and puzzle["link"].endswith("v=2")


@pytest.mark.parametrize("level", [*LEVELS, "climb"])
@pytest.mark.parametrize(("name", "length"), [("es", 4), ("zh", 2)])
def test_a_class_gets_thirty_ladders_that_its_link_keeps(name, length, level):
    chosen = sheets(kind="ladders", words=name, level=level, seed="a")
    ladders = [item.words for item in chosen.ladders]
    assert len(set(ladders)) == 30 and not chosen.notes
    assert {len(word) for words in ladders for word in words} == {length}
    assert all(read_link(item.link).fields["words"] == name for item in chosen.ladders)
    assert [item.words for item in sheets(kind="ladders", **chosen.fields).ladders] == ladders


@pytest.mark.parametrize("name", OTHER_LANGUAGES)
def test_choosing_a_list_shows_its_example_in_every_mode(name):
    start, end = OTHER_LANGUAGES[name].example
    view = show("#/ladder?from=cold&to=warm", words=name)
    assert view["link"] == show(f"#/ladder?words={name}")["link"]
    words = [rung["word"] for rung in view["answer"]["ladder"]]
    assert words == find_ladder(start, end, words=name)["ladder"]
    assert all(bundled_list(name).ranks[word] <= 20 for word in words)
    every = show(view["link"], mode="all")["all"]["ladders"]
    assert every == sorted(nx.all_shortest_paths(graph_of(name), start, end))
    for mode, part in (("explore", "explored"), ("watch", "recording"), ("play", "playing")):
        assert show(view["link"], mode=mode)[part]
    assert show(view["link"], words="full")["fields"]["from"] == "cold"


def test_words_that_were_typed_before_their_list_was_chosen_are_kept():
    assert show("#/ladder?from=gato&to=pato", words="es")["fields"]["from"] == "gato"


@pytest.mark.parametrize(("tag", "name"), [("es", "es"), ("zh-CN", "zh"), ("fr", "full")])
def test_only_the_bare_tab_follows_the_pages_language(tag, name, monkeypatch):
    links = ["from=cold&to=warm", "seed=a", "daily=2027-03-29", "trail=7", "mode=explore"]
    in_english = [show(f"#/ladder?{link}")["link"] for link in links]
    monkeypatch.setattr(languages, "language_in_use", lambda: tag)
    assert f"words={name}&" in show("#/ladder")["link"]
    assert [show(f"#/ladder?{link}")["link"] for link in links] == in_english
    assert show("", seed="a")["link"] == in_english[1]


def test_a_missing_accent_is_suggested_for_an_end_and_supplied_in_a_game():
    with pytest.raises(InputError, match="Near spellings: limón"):
        find_ladder("limon", "timón", words="es")
    fields = {"from": "timón", "to": "limón", "words": "es"}
    board = finish(ladder_play.turn(fields, [], "limon"))
    assert board["rungs"][-1]["word"] == "limón" and board["result"]
    either = {"from": "pata", "to": "mamá", "words": "es"}
    assert finish(ladder_play.turn(either, ["papa"], "papá"))["rungs"][1]["word"] == "papa"
    with pytest.raises(InputError):  # A teacher's own words must be spelt as she spells them.
        finish(ladder_play.turn(fields | {"words": "timón,limón"}, [], "limon"))


@pytest.mark.parametrize("words", [{"words": "es"}, {"words": "pan,pez", "with": "es"}])
def test_pan_is_bread_so_it_has_no_english_clue(words):
    fields = {"from": "paz", "to": "pan", **words}
    assert "pan" in our_clues()
    assert not any(rung["meaning"] for rung in show("", **fields)["answer"]["ladder"])
    assert "Clue" not in " ".join(finish(ladder_play.hints(fields, [])))


def test_spelling_words_are_joined_by_words_of_their_language_with_no_english_clues():
    text = "pan\nred\nsin\nten\npie\ngato"  # All but one are English words too.
    chosen = sheets(kind="ladders", words="es", spelling=text, seed="a")
    used = {word for item in chosen.ladders for word in item.words}
    assert set(text.split()) < used <= bundled_list("es").ranks.keys()
    prompts = [prompt for item in chosen.ladders for prompt in item.prompts.values()]
    assert not any(each.picture or each.clue in our_clues().values() for each in prompts)
    assert "age" not in chosen.fields
    offers = finish(puzzles.spelling(text, "", "es"))
    assert offers["used"] == 6
    answer = show("", **offers["puzzles"][0]["fields"] | {"mode": ""})["clued"]["answer"]
    assert not any(rung["meaning"] for rung in answer)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ladder nada todo --words es --age 6", "English words only"),
        ("puzzle --words zh --kind clue", "English words only"),
        ("print clue-ladders --words es --out unwritten.pdf", "English words only"),
        ("puzzle --words es --length 6", "from 3 to 5"),
        ("puzzle --length 2", "from 3 to 6"),
    ],
)
def test_what_a_list_cannot_do_is_refused_in_a_line(line, message, command):
    status, _, said = command(*line.split())
    assert status == 2 and message in said
