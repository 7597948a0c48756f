"""A backup's file, and how it is merged with the work that is already there."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeladder.backup.merging import changes_from
from mazeladder.backup.parts import undamaged
from mazeladder.bridge.backup import restore, save
from mazeladder.errors import InputError
from mazeladder.lab.exercises import EXERCISES
from mazeladder.words.list_choice import fingerprint

KEY, LINK = fingerprint(["año", "ano"]), "#/ladder?from=cat&to=dog&v=1"
RESULT = {"stars": 2, "steps": 9, "hints": 1, "link": "#/maze?trail=1&v=2"}
WORK = {
    "lists": {KEY: {"name": "Español", "count": 2, "text": "año\nano\n"}},
    "drafts": {
        "walls-bug-2": {"code": "b", "earlier": ["a"]},
        "maze-shared-0123abcd": {"code": "c", "earlier": [], "link": "#/lab?code=x", "changed": 5},
    },
    "passed": {"walls": "d"},
    "stars": {"maze-trail-1": RESULT, "ladder-daily-2027-03-29": RESULT},
    "mazeGames": {"7KQ2MX": {"trail": [0, 1], "steps": 4, "hints": 0, "milliseconds": 5200}},
    "ladderGames": {LINK: {"climbed": ["cot"], "hints": 1, "asked": {"cot": 1}}},
}
# As version 1 writes it. Every later version must open this.
FILE = {"format": "mazeladder-backup", "version": 1, "checksum": "0bcffb0a67710348", "work": WORK}
TEXT = json.dumps(FILE)
STARTER = EXERCISES["walls"].starter


def restored(text, here=None):
    reply = restore(text, json.dumps(here or {}))
    return json.loads(reply["changes"]), reply["news"]


def test_everything_comes_back_however_the_file_is_laid_out():
    saved = save(json.dumps(WORK))["text"]
    assert (saved.isascii(), json.loads(saved)) == (True, FILE)
    tidied = json.dumps(FILE, indent="\t", sort_keys=True, ensure_ascii=False)
    for text in (saved, saved.replace("\n", "\r\n"), tidied, saved.encode("utf-16-be").decode()):
        assert restored(text) == (
            WORK,
            "Restored: 1 word list, 2 programs, 1 passed exercise, stars for 2 puzzles, "
            "1 maze game, 1 ladder game.",
        )
    assert restored(saved, WORK) == (undamaged({}), "There is nothing new in this backup.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a backup"),
        ('{"format": "mazeladder-homework", "version": 1}', "not a backup"),
        (TEXT[:-40], "cut short"),
        ('["mazeladder-backup"]', "damaged"),
        ('["mazeladder-backup", ' + "[" * 100_000, "damaged"),
        (json.dumps(FILE | {"version": "1"}), "damaged"),
        (json.dumps(FILE | {"version": 2, "work": None}), "too old for this backup"),
        (
            json.dumps(
                FILE | {"work": {"stars": {f"maze-trail-{n}": RESULT for n in range(20_001)}}}
            ),
            "at most stars for 20,000 puzzles",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        restored(text)


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("lists", "\\nano", "\\nuno"),
        ("lists", "\\nano", "\\n\\ud800"),
        ("drafts", "walls-bug-2", "__proto__"),
        ("drafts", '["a"]', '"a"'),
        ("drafts", "#/lab?code=x", "https://example.org/"),
        ("passed", '"d"', "null"),
        ("stars", '"stars": 2', '"stars": 99'),
        ("stars", '"steps": 9', '"steps": NaN'),
        ("mazeGames", "[0, 1]", '[0, "1"]'),
        ("ladderGames", '{"cot": 1}', "[1]"),
    ],
)
def test_a_damaged_record_is_left_out_and_the_rest_is_restored(part, old, new):
    changes, news = restored(TEXT.replace(old, new, 1))
    assert len(changes[part]) == len(WORK[part]) - 1
    assert changes | {part: WORK[part]} == WORK
    assert "changed after it was saved" in news


def test_a_restored_list_does_not_take_the_name_of_another():
    name = WORK["lists"][KEY]["name"]
    here = {"lists": {fingerprint(["cat"]): {"name": name, "text": "cat"}}}
    assert restored(TEXT, here)[0]["lists"][KEY]["name"] == f"{name} (2)"


def test_the_best_stars_and_the_longest_game_win():
    here = {
        "stars": {
            "maze-trail-1": RESULT | {"stars": 3},
            "ladder-daily-2027-03-29": RESULT | {"stars": 1},
        },
        "ladderGames": {LINK: {"climbed": ["cot", "cog"], "hints": 0}},
    }
    changes, _ = restored(TEXT, here)
    assert (changes["stars"], changes["ladderGames"]) == ({"ladder-daily-2027-03-29": RESULT}, {})


codes = st.sampled_from(["", STARTER, *"abcde"])
drafts = st.fixed_dictionaries({"code": codes, "earlier": st.lists(codes, max_size=3)})
lab_work = st.fixed_dictionaries(
    {
        "drafts": st.dictionaries(st.just("walls"), drafts),
        "passed": st.dictionaries(st.just("walls"), codes),
    }
).map(undamaged)


def all_code(work):
    draft = work["drafts"].get("walls", {"code": "", "earlier": []})
    return {draft["code"], *draft["earlier"], *work["passed"].values()} - {"", STARTER}


@given(lab_work, lab_work)
def test_no_code_is_lost_and_restoring_twice_changes_nothing(backup, here):
    changes = changes_from(backup, here)
    after = {part: here[part] | changes[part] for part in here}
    assert all_code(after) == all_code(here) | all_code(backup)
    assert changes_from(backup, after) == undamaged({})
