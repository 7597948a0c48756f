import json
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from mazeladder.bridge import ladder_play
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.ladder.asked_for import puzzles_asked_for
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.clued.moves import check_ladder, instruction, move_between
from mazeladder.ladder.clued.spelling import ladders_for_list
from mazeladder.links.link import read_link, write_link
from mazeladder.links.packing import pack
from mazeladder.words.ages import AGES, age_words
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.spelling_list import SpellingList
from tests.oracles import assert_varied, clue_graph, clue_move

SCHOOL_DAYS = 195
WEEKS = [
    (6, "the said was you they are one once ask friend"),
    (6, "ship shop shed fish dish wish chin chop much rich"),
    (6, "rain wait train paid snail day play say stay tray"),
    (8, "knock know knee gnat gnaw write wrote wrong wrap knit"),
    (8, "door floor poor find kind mind child wild climb most only both old cold gold hold told"),
    (10, "ought bought thought rough tough enough cough though dough through"),
]


def ask(count=1, **fields):
    return finish(puzzles_asked_for({"kind": "clue", **fields}, count))


def from_list(words, age):
    return finish(ladders_for_list(SpellingList(words), ListChoice("full", age=age), ""))


@pytest.mark.parametrize("age", AGES)
def test_a_year_of_ladders_keeps_the_rule_the_age_and_its_variety(age, command):
    flags = ["--kind", "clue", "--age", age, "--seed", "a", "--count", SCHOOL_DAYS]
    year = list(map(json.loads, command("puzzle", *flags, "--format", "json")[1].splitlines()))
    assert len(year) == SCHOOL_DAYS and sum(bool(each["title"]) for each in year) >= 100
    assert_varied([each["ladder"] for each in year])
    assert_varied([each["ladder"] for each in year[:30]])
    moves = set()
    for each in year:
        words = each["ladder"]
        assert 6 <= len(set(words)) == len(words) <= 10 and each["given"] == words[:1]
        assert list(each["clues"]) == words[1:] and "these letters" not in str(each["clues"])
        assert ClueLadder.from_fields(read_link(each["link"]).fields).words == tuple(words)
        for before, after in pairwise(words):
            assert clue_graph(age).has_edge(before, after)
            said = each["instructions"][after].replace("Mix up", "Rearrange")
            assert said.startswith(clue_move(before, after))
            moves.add(said.split()[0])
    assert moves == {"Change", "Add", "Drop", "Rearrange"}


def test_the_days_of_a_term_each_have_a_title_of_their_own():
    days = (date(2027, 9, 1) + timedelta(days) for days in range(90))
    titles = [ask(age="6", daily=str(day))[0].title for day in days]
    assert all(titles) and len(set(titles)) >= 85


def test_a_level_sets_the_length():
    lengths = [
        {len(ladder.words) for ladder in ask(20, age="10", seed="a", level=level)}
        for level in ("easy", "medium", "hard")
    ]
    assert lengths == [{8}, {8, 9, 10}, {10}]


def test_moves_agree_with_a_plain_reading_of_the_rule():
    random = Random(1)
    for _ in range(3000):
        before, after = ("".join(random.choices("abc", k=random.randint(1, 4))) for _ in "12")
        assert (move_between(before, after) or "").capitalize() == (clue_move(before, after) or "")
    assert move_between("año", "amo") == "change"


def test_the_youngest_are_told_which_end_to_change():
    said = [instruction("cat", word, 6) for word in ("hat", "cot", "cap")]
    assert said == ["Change the first letter.", "Change one letter.", "Change the last letter."]
    assert instruction("cat", "hat", 8) == "Change one letter."


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("cat", "at least two"),
        ("cat cot dog", "“cot” to “dog” breaks the rule"),
        ("cat cot cat", "twice"),
        ("cat c4t", "not only letters"),
        ("a b c d e f g h i j k l m", "limit is 12"),
    ],
)
def test_a_ladder_that_breaks_the_rule_is_told_why(words, message):
    with pytest.raises(InputError, match=message):
        check_ladder(words.split())


def test_a_link_carries_a_teachers_words_and_gives_no_answer_away():
    ladder = ClueLadder.of_words(["cat", "bat", "bag"], 6, {"bat": "Hit = <b>&"}, title="Mine")
    link = write_link("ladder", ladder.to_fields())
    assert ClueLadder.from_fields(read_link(link).fields) == ladder
    assert "bag" not in link and link.endswith("v=2")
    assert [prompt.picture for prompt in ladder.prompts().values()] == ["", "bag"]


def test_a_link_keeps_its_ladder_for_ever():
    link = "#/ladder?clued=eNpLTixRSM4vUUgB43QAKsQFYA&age=6&mode=play&v=2"
    assert ClueLadder.from_fields(read_link(link).fields).words == ("cat", "cot", "dot", "dog")


@pytest.mark.parametrize("text", ["", "x", pack(b"cat dog"), pack(b"cat cot\ncot=" + b"x" * 99)])
def test_a_damaged_link_says_so(text):
    with pytest.raises(InputError, match="damaged"):
        ClueLadder.from_fields({"clued": text})


def test_a_game_takes_only_the_clues_answer_and_says_what_is_wrong():
    fields = ClueLadder.of_words(["cat", "coat", "goat"], 8, {}).to_fields()
    for word, message in (("cart", "read the clue again"), ("cot", "Add a letter")):
        with pytest.raises(InputError, match=message):
            finish(ladder_play.turn(fields, [], word))
    assert finish(ladder_play.hints(fields, [])) == ["The new letter is “o”.", "Try “coat”."]
    assert finish(ladder_play.turn(fields, [], "Coat "))["next"]["picture"]
    assert finish(ladder_play.turn(fields, ["coat"], "goat"))["result"] == "You solved 2 clues."


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("rid", "Take away “e”."),
        ("dire", "It begins with “d”."),
        ("rice", "The new letter is “c”."),
    ],
)
def test_a_hint_says_more_than_the_instruction(word, hint):
    fields = ClueLadder.of_words(["ride", word], 6, {}).to_fields()
    assert finish(ladder_play.hints(fields, []))[0] == hint


def test_a_childs_misspelling_is_not_taken_for_a_rare_word():
    game = {"from": "cat", "to": "dog"}
    with pytest.raises(InputError, match="Check how you spell “kat”"):
        finish(ladder_play.turn(game | {"age": "6"}, [], "kat"))
    for age, word in (("", "kat"), ("6", "vat")):
        assert finish(ladder_play.turn(game | {"age": age}, [], word))["rungs"][1]["word"] == word
    assert finish(ladder_play.turn(game | {"age": "6", "to": "kat"}, [], "kat"))["result"]


def assert_covers(words, age):
    ladders, unused = from_list(words, age)
    blanks = [word for ladder in ladders for word in ladder.words[1:]]
    assert sorted([*(word for word in blanks if word in words), *unused]) == sorted(words)
    assert 2 * (len(words) - len(unused)) >= len(blanks)
    for ladder in ladders:
        assert all(word in words or word in age_words(age) for word in ladder.words)
        assert all(clue_move(*step) for step in pairwise(ladder.words))
    assert len(unused) <= 0.2 * len(words)


@pytest.mark.parametrize(("age", "week"), WEEKS)
def test_a_weeks_spelling_words_fill_most_of_the_blanks(age, week):
    assert_covers(week.split(), age)


@pytest.mark.parametrize("age", AGES)
def test_so_do_any_short_words_of_the_age(age):
    short, random = [word for word in age_words(age) if len(word) in (3, 4)], Random(age)
    for size in (6, 10, 10, 12, 20, 20, 100):
        assert_covers(random.sample(short, size), age)


def test_spanish_words_get_no_english_words_or_clues():
    words = ["cama", "casa", "masa", "mesa", "rosa", "cosa", "pan", "pon", "gato"]
    ladders, unused = from_list(words, 8)
    assert ladders and "gato" in unused
    for ladder in ladders:
        assert set(ladder.words) <= set(words) and not any(ladder.clues.values())
        assert ClueLadder.from_fields(ladder.to_fields()) == ladder
