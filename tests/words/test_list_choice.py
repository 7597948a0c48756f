from random import Random

import pytest

from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.links.link import read_link, write_link
from mazeladder.words.list_choice import ListChoice, fingerprint
from mazeladder.words.word_list import bundled_list


def opened(**fields):
    return finish(ListChoice.from_fields(fields).open())


def test_any_list_and_name_survive_a_link():
    chance = Random(5)
    for _ in range(200):
        size = chance.choice([1, 2, 20, 600])
        words = sorted({"".join(chance.choices("abñß学'&%#+", k=4)) for _ in range(size)})
        name = "".join(chance.choices("Ab ,~&=学", k=chance.randrange(90)))
        choice = ListChoice.of_own(name, words, chance.choice(["", "common"]))
        link = write_link("ladder", choice.to_fields())
        assert len(link) < 2_000
        assert ListChoice.from_fields(read_link(link).fields) == choice
        assert bool(choice.kept) == (size == 600)
        if not choice.kept:
            assert list(opened(words=choice.words).ranks) == words


def test_a_list_is_alone_unless_it_is_added_to_one_of_ours():
    assert list(opened(words="Zzq, CAT,cat").ranks) == ["zzq", "cat"]
    rare = next(filter(bundled_list("full").is_rare, bundled_list("full").ranks))
    both = opened(words=f"zzq,{rare}", **{"with": "full"})
    assert set(both.ranks) == {"zzq", *bundled_list("full").ranks}
    assert not both.is_rare(rare)
    assert "zzq" not in bundled_list("full").ranks


def test_a_list_is_opened_once():
    assert opened(words="cat,cot") is opened(words="cat,cot")


def test_the_fingerprint_is_fixed_and_ignores_order():
    # printf 'a\nb' | sha256sum
    assert fingerprint(["b", "a"]) == "7e18f737311b2dc3"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"words": "Year 4~0123456789abcdef"}, "needs the word list “Year 4”"),
        ({"words": "words.txt"}, "Choose from: full, common"),
        ({"words": ",,"}, "no words"),
        ({"words": "a," + "b" * 65}, "limit is 64"),
        ({"words": "a,b", "with": "french"}, "Choose from: full, common"),
    ],
)
def test_a_bad_choice_says_why(fields, message):
    with pytest.raises(InputError, match=message):
        opened(**fields)
