"""A cause is named when the run supports it, and not otherwise."""

import pytest

from mazeladder.lab.exercises import EXERCISES
from tests.lab.asking import WRITTEN, failure


def causes_of(name, right="", wrong=""):
    """For one of the measured programs, or an exercise's own answer, with a change."""
    exercise = name.split("/")[0]
    code = WRITTEN.get(name) or EXERCISES[exercise].working
    assert right in code
    return " ".join(failure(exercise, code.replace(right, wrong))["causes"])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("walls/wrong/default_argument_keeps_walls", "left something in walls"),
        ("walls/wrong/is_for_last_cell", "compares with “is”"),
        ("union-find/wrong/halving_writes_wrong_slot", "from left to right"),
        ("union-find/wrong/label_changes_in_loop", "changes during the loop"),
        ("union-find/wrong/parents_shared_by_instances", "DisjointSets.parent"),
        ("maze/wrong/stops_when_all_touched", "ends it too soon"),
        ("ladder/wrong/alphabet_without_q", "never tries q:"),
        ("ladder/wrong/ignores_word_length", "another length"),
        ("ladder/wrong/replace_hits_first_copy", "replace()"),
        ("ladder/wrong/two_ended_first_meeting", "both ends"),
    ],
)
def test_a_wrong_program_is_told_its_true_cause(name, cause):
    assert cause in causes_of(name)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("ladder/wrong/greedy_best_first", "", ""),
        ("ladder/right/two_ended_by_levels", "new != word", "new > word"),
        ("ladder/right/priority_queue_class", "[-1] == end", "[-1] == start"),
        ("solve/right/a_star_finds_the_width", "len(path) + guess", "len(done) + guess"),
    ],
)
def test_a_likeness_to_a_known_mistake_is_not_enough(name, right, wrong):
    assert causes_of(name, right, wrong) == ""


def test_a_stuck_trace_back_is_not_blamed_on_the_search():
    assert "no variable changes" in causes_of(
        "solve/right/floyd_warshall", "= min(far", "= max(far"
    )


@pytest.mark.parametrize(
    ("exercise", "code", "absent"),
    [
        ("walls", "def list_walls(rows, cols): return [(0, 1)]", "loop"),
        ("maze", "def build_maze(rows, cols, walls): return walls[:1]", "loop"),
        ("solve", "def solve_maze(neighbors, start, end): return [][0]", "queue"),
        ("ladder", "def find_ladder(words, start, end): return [].pop()", "queue"),
        ("ladder", "def find_ladder(words, start, end): return None", "loop"),
    ],
)
def test_code_is_not_told_about_a_part_that_it_does_not_have(exercise, code, absent):
    assert absent not in " ".join(failure(exercise, code)["causes"])
