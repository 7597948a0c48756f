"""The same code gets the same verdict, and the picture is of the run that it describes."""

import time

import pytest

from mazeladder.bridge import lab_sandbox
from mazeladder.lab.exercises import EXERCISES
from tests.lab.asking import WRITTEN, check, failure
from tools.marking.marks import marks
from tools.marking.programs import Program

# Each gives whichever word comes first, by an order that plain Python changes from run to run.
PICKS = [
    "next(iter(words))",
    "set(sorted(words)).pop()",
    "next(iter({word for word in sorted(words)} - {''}))",
    "next(iter(dict.fromkeys(words).keys() - {''}))",
    "min(words, key=hash)",
    "next(iter({Box(word) for word in words})).word",
    "random.choice(sorted(words))",
    "random.Random().choice(sorted(words))",
    "random.SystemRandom().choice(sorted(words))",
    "random.Random(time.time_ns()).choice(sorted(words))",
]
UNSTEADY = """\
import random, time
class Box:
    def __init__(self, word): self.word = word
def find_ladder(words, start, end):
    words = words | {{f"w{{n}}" for n in range(50)}}
    raise ValueError({pick})
"""


def test_neither_set_order_nor_chance_nor_the_clock_decides_the_message():
    programs = [Program("ladder", "wrong", pick, UNSTEADY.format(pick=pick), "") for pick in PICKS]
    first, second = (list(marks(programs, hash_seed)) for hash_seed in (1, 2))
    assert all("ValueError: " in mark.message for mark in first)
    assert dict(zip(PICKS, first, strict=True)) == dict(zip(PICKS, second, strict=True))


@pytest.mark.parametrize(
    "name", ["solve/wrong/set_as_queue", "ladder/wrong/two_ended_first_meeting"]
)
def test_the_picture_and_a_rerun_show_the_run_that_failed(name):
    exercise, code = name.split("/")[0], WRITTEN[name]
    verdict = check(exercise, code, draws=True)
    again = lab_sandbox.run(exercise, code, None, verdict["input"])
    assert again["finding"]["symptom"] == verdict["findings"][0]["symptom"]
    assert again["recording"] == verdict["example"]["recording"]


def test_the_picture_of_a_random_program_prints_what_the_message_quotes():
    code = (
        "import random\ndef list_walls(rows, cols):\n    print(n := random.random())\n    return n"
    )
    verdict = check("walls", code, draws=True)
    assert verdict["example"]["printed"].strip() in verdict["findings"][0]["symptom"]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_case_can_be_typed_in_again(exercise):
    rules = EXERCISES[exercise].check
    cases = [*rules.telling_cases(), *list(rules.random_cases())[:20], *rules.large_cases()]
    assert [rules.read_case(rules.write_case(case)) for case in cases] == cases


def test_sleeping_moves_only_the_students_own_clock():
    real_sleep = time.sleep
    code = "from time import sleep, time\n" + EXERCISES["walls"].working.replace(
        "    return", "    began = time(); sleep(3600); assert time() - began > 3599\n    return"
    )
    assert check("walls", code)["findings"] == []
    assert time.sleep is real_sleep


def test_an_endless_loop_is_stopped_at_the_same_place_each_time():
    code = "def list_walls(rows, cols):\n    while True:\n        rows += 1\n        cols += 1\n"
    assert failure("walls", code) == failure("walls", code)
