import pytest

from mazeladder.bridge import lab_sandbox
from mazeladder.lab.exercises import EXERCISES
from tests.lab.asking import WRITTEN, check
from tests.timeline.playback import last_state

# For each bug: the kind of finding, and words from its first cause.
DIAGNOSES = {
    "walls": [
        ("wraps-around", "last column"),
        ("border-wall", "border"),
        ("missing-wall", "last row"),
    ],
    "union-find": [("split-set", "not a root"), ("endless", "joined to itself")],
    "maze": [
        ("islands", "“joined”"),
        ("loop", "parents"),
        ("loop", "before asking"),
        ("sealed-rooms", "entrance meets"),
    ],
    "solve": [("endless", "never marked"), ("not-shortest", "stack")],
    "ladder": [
        ("endless", "never marked"),
        ("empty-queue", "empty queue"),
        ("visit-order", "order of visits"),
        ("not-shortest", "leaves its loop too soon"),
        ("missed-path", "not put back"),
        ("not-shortest", "stack"),
    ],
}


@pytest.mark.parametrize(
    ("exercise", "number"),
    [(name, n + 1) for name in EXERCISES for n in range(len(EXERCISES[name].bugs))],
)
def test_each_real_mistake_is_diagnosed_and_drawn(exercise, number):
    kind, cause = DIAGNOSES[exercise][number - 1]
    verdict = check(exercise, EXERCISES[exercise].buggy_code(number), draws=True)
    (finding,) = verdict["findings"]
    assert (verdict["passed"], finding["kind"]) == (False, kind)
    assert cause in finding["causes"][0]
    assert verdict["example"]["finding"]["kind"] == kind
    assert last_state(verdict["example"]["recording"])


def test_leaving_the_letter_loop_gives_the_write_ups_ladder():
    (finding,) = check("ladder", EXERCISES["ladder"].buggy_code(4))["findings"]
    assert "[con, cot, bot, bat, bit, big], which is 1 step longer" in finding["symptom"]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_starter_runs_but_fails_and_the_working_program_passes(exercise):
    assert lab_sandbox.run(exercise, EXERCISES[exercise].starter)["finding"]["line"] is None
    assert check(exercise, EXERCISES[exercise].working)["passed"]
    assert lab_sandbox.run(exercise, EXERCISES[exercise].working)["finding"] is None


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("union-find/right/quick_find", "slow"),
        ("union-find/right/plain_recursion", "deep"),
        ("solve/right/all_simple_paths", "slow"),
        ("ladder/right/compares_every_word", "slow"),
    ],
)
def test_correct_but_slow_is_a_pass_with_advice(name, kind):
    verdict = check(name.split("/")[0], WRITTEN[name])
    assert verdict["passed"]
    assert [finding["kind"] for finding in verdict["findings"]] == [kind]


@pytest.mark.parametrize(
    ("body", "kind", "line"),
    [
        ("while True: pass", "endless", 2),
        ("while True: print('x' * 9999)", "endless", 2),
        ("return list_walls(rows, cols)", "recursion", 2),
        ("return 1 / 0", "error", 2),
        ("import queue; queue.Queue().get()", "error", 2),
        ("input()", "error", 2),
        ("raise SystemExit", "error", 2),
        ("return (", "syntax", 2),
        ("print([(0, 1)])", "wrong-type", None),
        ("import itertools; return itertools.count()", "wrong-type", None),
    ],
)
def test_what_goes_wrong_is_named_with_the_students_line(body, kind, line):
    played = lab_sandbox.run("walls", f"def list_walls(rows, cols):\n    {body}\n")
    assert (played["finding"]["kind"], played["finding"]["line"]) == (kind, line)
    assert len(played["printed"]) < 21_000


def test_a_search_that_tries_every_walk_is_slow_and_not_endless():
    code = WRITTEN["ladder/right/iterative_deepening"].replace("word not in ladder and ", "")
    verdict = check("ladder", code)
    assert (verdict["passed"], [found["kind"] for found in verdict["findings"]]) == (True, ["slow"])
