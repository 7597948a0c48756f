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


PLAIN_SETS = """\
class DisjointSets:
    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, x):
        while self.parent[x] != x:
            x = self.parent[x]
        return x

    def union(self, a, b):
        self.parent[self.find(a)] = self.find(b)
"""
PLAIN_MAZE = """\
from earlier import DisjointSets

def build_maze(rows, cols, walls):
    sets = DisjointSets(rows * cols)
    return [(a, b) for a, b in walls if sets.find(a) != sets.find(b) and not sets.union(a, b)]
"""
PLAIN_SEARCH = """\
def solve_maze(neighbors, start, end):
    queue, came_from = [start], {start: None}
    while queue:
        cell = queue.pop(0)
        if cell == end:
            path = []
            while cell is not None:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        for near in neighbors(cell):
            if near not in came_from:
                came_from[near] = cell
                queue.append(near)
"""
PLAIN = {
    "walls": EXERCISES["walls"].working,
    "union-find": PLAIN_SETS,
    "maze": PLAIN_MAZE,
    "solve": PLAIN_SEARCH,
}


@pytest.mark.parametrize(
    ("exercise", "right", "wrong", "cause"),
    [
        ("walls", "((cell, cell + 1))", "(cell, cell + 1)", "append((a, b))"),
        ("walls", "if row + 1", "elif row + 1", "so use if"),
        ("union-find", "[self.find(a)]", "[a]", "line 11 changes the parent"),
        ("union-find", "self.find(", "find(", "line 11 says find"),
        ("union-find", "self.parent = ", "parent = ", "line 3 says parent"),
        ("maze", "sets.find(a) != sets.find(b) and not", "", "what union() gives back"),
        ("solve", "[::-1]", ".reverse()", "line 10 uses what reverse() gives back"),
        ("solve", "cell is not None", "cell", "line 7 asks whether cell is true"),
        ("solve", "not in came_from", "not in queue", "line 13 writes over came_from[near]"),
        ("solve", "[near] = cell", "[cell] = near", "line 13 is the wrong way round"),
    ],
)
def test_a_beginners_slip_is_named_at_its_line(exercise, right, wrong, cause):
    assert right in PLAIN[exercise]
    (named,) = failure(exercise, PLAIN[exercise].replace(right, wrong))["causes"]
    assert cause in named


def test_a_search_that_only_goes_nearer_is_told_so():
    assert "a letter nearer" in causes_of("ladder/wrong/never_moves_away", "<=", "<")


def test_a_string_that_is_no_word_is_called_that():
    code = "def find_ladder(words, start, end): return [start, '?' + start[1:], end]"
    assert "is not one of the words" in failure("ladder", code)["symptom"]


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("ladder/wrong/greedy_best_first", "", ""),
        ("ladder/wrong/never_moves_away", "", ""),
        ("ladder/right/two_ended_by_levels", "new != word", "new > word"),
        ("ladder/right/priority_queue_class", "[-1] == end", "[-1] == start"),
        ("ladder/right/a_star", "< cost[new]", "< new"),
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
