from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest

from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.links.link import read_link, write_link
from mazeladder.paper.marks import Lines, Rect, Text
from mazeladder.words.ages import age_words
from mazeladder.words.word_list import bundled_list
from mazeladder.worksheets.choosing.sets import choose_items
from mazeladder.worksheets.settings import PrintSettings

AREA = Rect(10, 20, 88, 90)


def choose(**fields):
    fields = {"seed": "apple", **fields}
    return finish(choose_items(PrintSettings.from_fields(fields), fields))


def texts(item, key=False):
    return [mark.text for mark in finish(item.draw(AREA, key)).marks if isinstance(mark, Text)]


@pytest.mark.parametrize(
    "fields",
    [
        {"level": "climb", "count": "7"},
        {"level": "easy", "count": "500"},
        {"kind": "ladders", "level": "climb", "count": "20", "length": "3"},
        {"kind": "clue-ladders", "level": "climb", "age": "6"},
        {"kind": "clue-ladders", "spelling": "cold, warm, light, night, because"},
    ],
)
def test_a_link_gives_the_same_different_puzzles_whatever_the_level(fields):
    chosen = choose(**fields)
    shared = read_link(write_link("print", fields | chosen.fields)).fields
    again = choose(**shared | {"level": "hard"})
    links = [[item.link for item in (*each.mazes, *each.ladders)] for each in (chosen, again)]
    assert len(set(links[0])) == chosen.size > 0
    assert links[0] == links[1]


def test_ladders_climb_one_letter_at_a_time_inside_their_area():
    items = choose(kind="ladders", level="climb", count="12", mark="1", bank="1").ladders
    steps = [len(item.words) - 1 for item in items]
    assert steps == sorted(steps) and steps[0] == 3 and steps[-1] >= 6
    for item in items:
        for before, after in pairwise(item.words):
            assert sum(a != b for a, b in zip(before, after, strict=True)) == 1
        fitted = replace(item, box=item.largest_box(AREA, False))
        lines = [mark for mark in finish(fitted.draw(AREA, False)).marks if isinstance(mark, Lines)]
        for x, y in (move.to for mark in lines for s in mark.strokes for move in s.moves):
            assert AREA.x - 0.01 <= x <= AREA.right + 0.01 and AREA.y <= y <= AREA.bottom


def test_a_sheet_shows_only_the_help_asked_for_and_a_key_shows_all():
    (plain,) = choose(kind="ladders", puzzles="cold_warm").ladders
    assert "".join(texts(plain)) == "coldwarm"
    assert "".join(texts(plain, key=True)[:-2]) == "".join(plain.words)
    assert "other answers" in texts(plain, key=True)[-2]

    _, first, given, last, _ = plain.words
    clues = f"{first.upper()} : A clue\n\n{given}: Not needed"
    helped = choose(kind="ladders", puzzles="cold_warm", rungs="1", bank="1", clues=clues)
    assert f"not used: “{given}”" in helped.all_notes(PrintSettings("a", kind="ladders"))[-1]
    assert helped.clue_words == [first, last]
    bank = ", ".join(sorted([first, last]))
    assert "".join(texts(helped.ladders[0])) == f"cold{given}warmA clueWord bank: {bank}"


@pytest.mark.parametrize("help", ["none", "mark", "rungs", "bank"])
def test_a_key_counts_the_answers_that_fit_its_sheet(help):
    words = bundled_list("full").graph
    graph = nx.Graph((a, b) for a in words.by_length[4] for b in words.neighbors(a))

    def on_the_sheet(ladder):
        changes = [[a != b for a, b in zip(*step, strict=True)] for step in pairwise(ladder)]
        return {"mark": changes, "rungs": list(ladder[::2]), "bank": set(ladder)}.get(help)

    for item in choose(kind="ladders", age="8", level="hard", count="12", **{help: "1"}).ladders:
        ladders = nx.all_shortest_paths(graph, item.words[0], item.words[-1])
        fit = [one for one in ladders if on_the_sheet(one) == on_the_sheet(item.words)]
        fit.remove(list(item.words))
        if fit:
            assert item.key_note[0].startswith(f"{len(fit)} other answer")
            known = [one for one in fit if set(one) <= {*age_words(8), *item.words}]
            assert item.key_note[1:] == [" – ".join(one) for one in sorted(known)[:1]]
        else:
            assert item.key_note[0].startswith(("The only answer", "No other answer"))


def test_a_spelling_sheet_always_has_a_blank_and_a_doubtful_word_is_noted():
    chosen = choose(kind="ladders", spelling="bridge change village badge frend")
    assert all(item.missing for item in chosen.ladders)
    assert "check the spelling: “frend”" in "".join(chosen.notes)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"clues": "no colon"}, "clues"),
        ({"clues": "cat: " + "x" * 81}, "clues"),
        ({"puzzles": "cold"}, "puzzles"),
        ({"spelling": "123"}, "spelling"),
        ({"spelling": "cold warm", "only": "9"}, "only"),
    ],
)
def test_bad_input_names_its_field(fields, field):
    with pytest.raises(InputError) as caught:
        choose(kind="ladders", **fields)
    assert caught.value.field == field


def test_notes_on_a_spelling_list_last_as_long_as_they_are_true():
    fields = {"kind": "clue-ladders", "spelling": "cold warm frend because r2d2"}
    first = choose(**fields)
    assert len(first.notes) == 2
    assert choose(**fields | first.fields | {"count": "30"}).notes == first.notes


def test_a_link_keeps_its_ladders_though_its_list_is_now_a_question():
    chosen = choose(kind="ladders", spelling="cat: gato\ndog: perro", puzzles="cat_dog")
    assert chosen.ladders[0].words[0] == "cat"
