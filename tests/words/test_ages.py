"""The lists by age, their clues, their titles and their pictures."""

import re
from collections import Counter
from pathlib import Path

import pytest

from mazeladder.paper.pictures import pictures
from mazeladder.words.ages import AGES, age_words
from mazeladder.words.clue_book import filled_in, our_clues, titled_pairs
from mazeladder.words.spelling_list import SpellingList
from mazeladder.words.word_list import WordList, bundled_list, looks_english
from tests.oracles import clue_graph
from tools.art.__main__ import art_files
from tools.wordlists.ages import build_list

FIRST_AGE = age_words(10)
ENDINGS = {"s": "", "es": "", "ies": "y", "ied": "y", "ly": "", "ily": "y", "ier": "y", "iest": "y"}
IRREGULAR = "a i ok mum men women feet teeth mice children leaves wolves shelves does goes"


def age_of(word):
    """That of the word, or of the one that it is a form of."""
    word = re.sub(
        "(n’t|’s|’re|’ll|’m|’ve|’)$", "", {"can’t": "can", "won’t": "will"}.get(word, word)
    )
    stems = [word, *(word.removesuffix(end) + stem for end, stem in ENDINGS.items())]
    if root := re.fullmatch("(.+?)(ed|ing|er|est)", word):
        stems += [root[1], root[1] + "e", root[1][:-1]]
    return 6 if word in IRREGULAR.split() else min(FIRST_AGE.get(stem, 99) for stem in stems)


def test_the_lists_are_nested_fit_for_puzzles_and_hold_first_phonics_words():
    six, eight, ten = (set(bundled_list(f"age-{age}").ranks) for age in AGES)
    assert {"hen", "fox", "mop", "dad", "van", "zip", "jug", "rug"} < six < eight < ten
    assert ten < set(bundled_list("full").ranks)
    unfit = Path("wordlists/not-for-puzzles.txt").read_text().split()
    assert ten.isdisjoint([*unfit, "opt", "lither", "roe"])


def test_the_lists_and_the_art_are_what_their_tools_build():
    assert build_list() == Path("wordlists/ages.txt").read_text()
    for name, data in art_files().items():
        assert Path("art", name).read_bytes() == data, name


def test_every_rung_has_a_clue_of_its_own_and_many_have_a_picture():
    rungs = set(clue_graph(10))
    assert len(rungs) >= 1500 and rungs <= set(our_clues())
    assert max(Counter(our_clues().values()).values()) == 1
    assert len([word for word in pictures() if word in rungs and len(word) <= 5]) >= 120


def test_a_clue_is_short_holds_no_answer_and_is_in_words_of_its_age():
    for word, clue in our_clues().items():
        age = FIRST_AGE.get(word)
        assert len(clue) <= {6: 40, 8: 46}.get(age, 52), word
        assert word not in clue.lower()
        assert re.findall("_+", clue) in ([], ["___"]), word
        if age:
            assert max(map(age_of, re.findall("[a-z][a-z’]*", clue.lower()))) <= age, clue


def test_a_title_does_not_give_its_last_word_away():
    assert len(set(titled_pairs().values())) == len(titled_pairs())
    for (first, last), title in titled_pairs().items():
        assert {first, last} <= set(FIRST_AGE) and last not in title.lower()


def test_a_meaning_is_a_clue_with_its_blank_filled():
    assert filled_in("I ___ six.", "am") == "I am six."
    assert filled_in("___ is it?", "who") == "Who is it?"


def test_an_age_makes_other_words_rare_but_never_a_users_own():
    held = WordList.of_words("", ["opt"]).added_to(bundled_list("full")).held_to(6)
    assert [held.is_rare(word) for word in ("opt", "tax", "yam")] == [False, True, False]
    assert not bundled_list("full").is_rare("tax")


@pytest.mark.parametrize(
    ("words", "is_english"),
    [("cama casa mesa pan sol gato", False), ("cat dgo", True), ("学生 医生", False)],
)
def test_english_is_told_from_other_languages(words, is_english):
    assert looks_english(words.split()) == is_english


@pytest.mark.parametrize(
    ("typed", "written", "doubted"),
    [
        ("monday mrs won’t girl's cat", "Monday Mrs won't girl's cat", ""),
        ("May Priya Cat frend sat mat", "May Priya cat frend sat mat", "frend"),
        ("Cat May Frend Tuesday", "cat may frend Tuesday", "frend"),
        ("wont't cat dog", "wont't cat dog", "wont't"),
    ],
)
def test_a_spelling_word_is_written_properly_and_doubted_only_if_it_may_be_wrong(
    typed, written, doubted
):
    spelling = SpellingList(typed.split())
    assert list(spelling.written.values()) == written.split()
    assert list(filter(spelling.is_doubtful, spelling.words)) == doubted.split()
