"""A term's spelling list, as teachers lay it out."""

import pytest

from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.text.table import Choices, Table
from mazeladder.words.reading import WORD_PARTINGS, read_words
from mazeladder.words.term import read_weeks

TWO_WEEKS = [["cat", "pig", "red"], ["dog", "cow", "bed"]]


def weeks_in(text, **choices):
    weeks = read_weeks(Table(text, WORD_PARTINGS, Choices(**choices)))
    assert read_weeks(Table("\n".join(map(str, weeks)), WORD_PARTINGS)) == weeks
    return {name: finish(read_words(Table(words, WORD_PARTINGS))) for name, words in weeks}


@pytest.mark.parametrize(
    "text",
    [
        "Spring term\n\nWeek 1,Week 2\ncat,dog\npig,cow\nred,bed",
        "No.\tWeek 1\tWeek 2\n1\tcat\tdog\n2\tpig\tcow\n3\tred\tbed",
        "Spring words\nFrom 4 May\nWeek 1\tcat\tpig\tred\nWeek 2\tdog\tcow\tbed",
        "Week 1,Week 2,Notes\ncat,dog,checked\npig,cow,\nred,bed,",
        "Week 1\tcat\tpig\tred\nHALF TERM\nWeek 2\tdog\tcow\tbed",
        'Week,Words\n1,"cat, pig, red"\n2,"dog, cow, bed"',
        "Week,Focus,Word 1,Word 2,Word 3\nWeek 1,short a,cat,pig,red\nWeek 2,short o,dog,cow,bed",
        "Word,Week\ncat,1\ndog,2\npig,1\ncow,2\nred,1\nbed,2",
        "Week,Word\n1,cat\n,pig\n,red\n2,dog\n,cow\n,bed",
        "Year 2\nWeek 1\n1. cat\n2. pig\n3. red\n\nWeek 2\n1. dog\n2. cow\n3. bed",
        "Week 1:\ncat pig red\nHalf term\nWeek 2:\ndog cow bed",
        ",Week 1,Week 2\nRule,igh,Homophones\n1,cat,dog\n2,pig,cow\n3,red,bed",
        "Week 1\nFocus: igh\ncat pig red\nWeek 2\nSpelling rule: Plurals\ndog cow bed",
        "Week 1\ncat\npig\nred\nHalf term – no spellings\nWeek 2\ndog\ncow\nbed\nMrs Patel, 3P",
        "Week 1\ncat\npig\nred\nSpring term\nWeek 2\ndog\ncow\nbed",
        "Week 1\ncat, pig, red\nWeek 2\ndog, cow, bed",
        "Week 1: cat, pig, red\nWeek 2: dog, cow, bed",
        "Week 1 cat pig red\nWeek 2 dog cow bed",
        "Week 1 - cat pig red\nWeek 2 - dog cow bed",
        "Week 1\ncat - a small pet\npig - it says oink\nred - a colour\n"
        "Week 2\ndog - it can bark\ncow - it gives milk\nbed - for a sleep",
    ],
)
def test_each_week_has_its_own_words(text):
    assert weeks_in(text) == dict(zip(["Week 1", "Week 2"], TWO_WEEKS, strict=True))


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        ("Week 1: short vowels", "Week 2: ei, eigh, ey", None),
        ("Spring 1 Week 6", "Spring 2 Week 1 (3 March)", None),
        ("Week one", "Week two", None),
        ("Semana 1", "第二周", None),
        ("== Pets ==", "== Farm ==", ["Pets", "Farm"]),
        ("Week 1", "Week 1", ["Week 1", "Week 1 (2)"]),
    ],
)
def test_a_heading_is_the_weeks_name(first, second, names):
    found = weeks_in(f"{first}\ncat\npig\nred\n{second}\ndog\ncow\nbed")
    assert found == dict(zip(names or [first, second], TWO_WEEKS, strict=True))


def test_weeks_are_named_after_their_half_term_and_a_word_is_not_taken_for_a_label():
    found = weeks_in("Spring 1\nWeek 1\nspring\nrule\nSpring 2\nWeek 1\nfocus\nMr\nMrs")
    assert found == {
        "Spring 1, Week 1": ["spring", "rule"],
        "Spring 2, Week 1": ["focus", "mr", "mrs"],
    }


def test_a_word_may_come_again_and_columns_may_start_again_lower_down():
    found = weeks_in("Week 1,Week 2,Revision\ncat,dog,cat\npig,,dog\nWeek 3\nhen")
    assert found == {
        "Week 1": ["cat", "pig"],
        "Week 2": ["dog"],
        "Revision": ["cat", "dog"],
        "Week 3": ["hen"],
    }


def test_a_column_can_be_picked_by_its_week():
    table = Table("Week 1,Week 2\ncat,dog\npig,cow", WORD_PARTINGS, Choices(columns=["week 2"]))
    assert read_weeks(table) == [("Week 2", "dog, cow")]


@pytest.mark.parametrize(
    "text",
    [
        "Week 3\ncat\npig",
        "Year 2 spellings, week 3\nWeek 3\ncat\npig",
        "week\nlist\nunit",
        "week,12\nlist,9\ncat,4",
        "week 12\nlist 9\ncat 4",
        "cat\tWeek 1\npig\tWeek 1",
        "To learn:\ncat\nHarder:\npig",
    ],
)
def test_one_list_is_not_parted(text):
    assert weeks_in(text) == {}


def test_too_many_weeks_are_refused():
    with pytest.raises(InputError, match="limit is 60 weeks"):
        weeks_in("".join(f"Week {number}\ncat\n" for number in range(1, 62)))
