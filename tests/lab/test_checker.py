from string import ascii_lowercase

import pytest

from mazeladder.bridge import lab_sandbox
from mazeladder.jobs import finish
from mazeladder.lab.exercises import EXERCISES
from tests.lab.solutions import FAST, SLOW
from tests.timeline.playback import last_state

# For each bug: the kind of finding, and words from its first cause.
DIAGNOSES = {
    "walls": [
        ("wraps-around", "last column"),
        ("border-wall", "border"),
        ("missing-wall", "last row"),
    ],
    "union-find": [("split-set", "element itself"), ("endless", "joined to itself")],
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
        ("not-shortest", "first neighbour"),
        ("missed-path", "not put back"),
        ("not-shortest", "stack"),
    ],
}


def check(exercise, code):
    return finish(lab_sandbox.check(exercise, code))


@pytest.mark.parametrize(
    ("exercise", "number"),
    [(name, n + 1) for name in EXERCISES for n in range(len(EXERCISES[name].bugs))],
)
def test_each_real_mistake_is_diagnosed_and_drawn(exercise, number):
    kind, cause = DIAGNOSES[exercise][number - 1]
    verdict = check(exercise, EXERCISES[exercise].buggy_code(number))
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


@pytest.mark.parametrize("name", FAST)
def test_any_correct_approach_passes(name):
    exercise = name.split()[0]
    assert check(exercise, FAST[name])["findings"] == []
    assert lab_sandbox.run(exercise, FAST[name])["finding"] is None


@pytest.mark.parametrize("name", SLOW)
def test_correct_but_slow_is_a_pass_with_advice(name):
    verdict = check(name.split()[0], SLOW[name])
    assert verdict["passed"]
    assert [finding["kind"] for finding in verdict["findings"]] in (["slow"], ["deep"])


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


def test_state_kept_between_calls_is_pointed_out():
    code = EXERCISES["walls"].working.replace("cols):\n    walls = []", "cols, walls=[]):")
    assert check("walls", code)["findings"][0]["kind"] == "remembers"


@pytest.mark.parametrize(
    ("exercise", "right", "wrong", "cause"),
    [
        ("maze", "parent[find(b)] =", "parent[b] =", "rather than its root"),
        ("maze", "parent[find(b)] = find(a)", "pass", "never joins"),
        ("maze", "            removed.", "        else:\n            removed.", "walls that stay"),
        ("maze", "find(a) != find(b)", "find(a) == find(b)", "wrong way round"),
        ("union-find", "self.parent[root_b] =", "root_b =", "changes no parent"),
        ("ladder", "range(len(word))", "range(len(word) - 1)", "positions stops short"),
        ("ladder", '"".join(letters)', "word.replace(word[i], letter, 1)", "replace()"),
        ("ladder", "while queue:", "while queue and len(queue[0]) < 15:", "fixed number"),
        ("ladder", "new in words and ", "", "whether it is in words"),
        *(
            (
                "ladder",
                "in ascii_lowercase",
                f"in ascii_lowercase.replace('{gone}', '')",
                "alphabet",
            )
            for gone in sorted(
                set(ascii_lowercase) - set("abcot")
            )  # Those fail the very first cases.
        ),
    ],
)
def test_other_usual_mistakes_fail_with_their_cause(exercise, right, wrong, cause):
    (finding,) = check(exercise, EXERCISES[exercise].working.replace(right, wrong))["findings"]
    assert cause in " ".join(finding["causes"])


@pytest.mark.parametrize("program", ["input()", "open('absent.txt')", "raise SystemExit"])
def test_a_program_below_the_answer_does_not_fail_it(program):
    assert check("walls", f"{EXERCISES['walls'].working}{program}")["passed"]
    assert not check("walls", f"{program}\n{EXERCISES['walls'].working}")["passed"]


def test_a_root_joined_to_itself_is_drawn_as_a_loop():
    example = check("union-find", EXERCISES["union-find"].buggy_code(2))["example"]
    assert sum(last_state(example["recording"])["loop"]) == 1
    for right in (EXERCISES["union-find"].working, EXERCISES["union-find"].starter):
        assert not any(last_state(lab_sandbox.run("union-find", right)["recording"])["loop"])


def test_a_queues_contents_are_shown():
    played = lab_sandbox.run("ladder", FAST["ladder that uses up the set"])
    shown = [values.get("todo") for values in played["recording"]["extras"]["variables"]]
    assert "Queue([['con']])" in shown
