"""Whose each file is, in the folders that teachers really collect."""

import pytest

from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.homework.handing_in import read_work, write_homework
from mazeladder.lab.homework.owners import namesakes
from mazeladder.lab.homework.register import by_file, by_pupil

WALLS, SETS, MAZE = (EXERCISES[key].working for key in ("walls", "union-find", "maze"))
OTHER_WALLS = WALLS + "# again"
BOTH = ["walls", "union-find"]


def read(files):
    return [read_work(path, text.encode()) for path, text in files.items()]


def answers(files, chosen=()):
    return [(pupil["name"], pupil["answers"]) for pupil in by_pupil(read(files), chosen)]


def test_ticking_one_exercise_leaves_the_pupils_as_they_were():
    files = {"9B/Ann/walls.py": WALLS, "9B/Ann/sets.py": SETS, "9B/bo.py": WALLS}
    assert answers(files, ["union-find"]) == [("Ann", {"union-find": SETS}), ("bo", {})]


def test_a_file_may_hold_an_earlier_answer_as_its_helper():
    files = {"9B/Ann/maze.py": SETS + MAZE, "9B/Ann/sets.py": SETS, "9B/Bo/maze.py": SETS + MAZE}
    assert answers(files) == [
        ("Ann", {"union-find": SETS, "maze": SETS + MAZE}),
        ("Bo", {"union-find": SETS + MAZE, "maze": SETS + MAZE}),
    ]


def test_two_classes_are_not_taken_for_two_pupils():
    files = dict.fromkeys(["9A/ann.py", "9A/bo.py", "9B/ann.py", "9B/cy.py"], WALLS)
    assert [name for name, _ in answers(files)] == ["9A/ann", "9A/bo", "9B/ann", "9B/cy"]


@pytest.mark.parametrize("copy", [" (1)", "(2)", " - Copy", " copy 2"])
def test_a_copy_counts_once_and_another_version_has_its_own_row(copy):
    homework = write_homework("Zoë", BOTH, {"walls": WALLS}, {})
    files = {
        f"9B/homework{copy}.json": homework,
        "9B/homework.json": homework,
        f"9B/bo{copy}.py": WALLS,
        "9B/bo.py": WALLS,
        "9B/cy.py": WALLS,
        "9B/Ann/sets.py": SETS,
        "9B/Ann/walls.py": WALLS,
        f"9B/Ann/walls{copy}.py": OTHER_WALLS,
    }
    assert answers(files) == [
        ("Ann", {"walls": WALLS, "union-find": SETS}),
        ("Ann", {"walls": OTHER_WALLS, "union-find": SETS}),
        *((name, {"walls": WALLS}) for name in ("bo", "cy", "Zoë")),
    ]
    assert [name for name, _ in answers(files, ["union-find"])] == ["Ann", "bo", "cy", "Zoë"]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ({"9B/ann.py": WALLS, "9B/cy.py": WALLS, "bo.py": WALLS}, ["ann", "bo", "cy"]),
        ({"Ann/walls.py": WALLS, "Ann/sets.py": SETS, "bo.py": WALLS}, ["Ann", "bo"]),
    ],
)
def test_a_late_file_renames_nobody(files, names):
    assert [name for name, _ in answers(files)] == names


def test_code_files_are_marked_on_what_the_homework_files_were_set():
    files = {"a.json": write_homework("Ann", BOTH, {}, {}), "bo.py": WALLS}
    assert [pupil["exercises"] for pupil in by_pupil(read(files), [])] == [BOTH, BOTH]


def test_a_misspelt_name_is_an_answer_and_an_empty_file_is_not():
    typo = WALLS.replace("list_walls", "listwalls")
    misspelt, empty = by_pupil(read({"ann.py": typo, "bo.py": ""}), BOTH)
    assert misspelt["answers"] == {"walls": typo}
    assert empty["problem"] == "It defines none of these: list_walls, DisjointSets."


def test_files_that_are_named_one_by_one_each_get_a_row():
    files = {"b/sets.py": SETS, "b/walls.py": WALLS, "b/walls (1).py": WALLS, "a.py": ""}
    assert [(row["file"], row["answers"]) for row in by_file(read(files), "walls")] == [
        (path, {"walls": code}) for path, code in files.items()
    ]


def test_two_saves_under_one_name_stay_two_rows_even_with_the_same_answers():
    monday, friday = (
        write_homework("Sam", BOTH, {"walls": WALLS}, {}, f"2027-03-{day}T09:30:00.000Z")
        for day in (22, 26)
    )
    files = {"a.json": monday, "copy of a.json": monday, "b.json": friday}
    pupils = by_pupil(read(files | {"bo.py": WALLS, "sam (1).py": OTHER_WALLS}), [])
    assert [pupil["file"] for pupil in pupils] == ["bo.py", "a.json", "b.json", "sam (1).py"]
    assert namesakes(pupils) == [[1, 2, 3]]
