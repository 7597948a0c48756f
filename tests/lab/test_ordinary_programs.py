"""What students put around a right answer must not fail it."""

import pytest

from mazeladder.bridge import lab_sandbox
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.running.modules import MODULES
from tests.lab.asking import check, failure

RIGHT = EXERCISES["walls"].working
ABOVE = [
    "import unittest, doctest, statistics, argparse, fractions, decimal",
    "".join(f"import {name}\n" for name in MODULES[1:]),
    "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nsys.stdin.reconfigure(errors='ignore')",
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
    "import sys\nsys.setrecursionlimit(10**6)",
    "import matplotlib.pyplot as plt",
]
BELOW = [
    "print(list_walls(int(input('Rows? ')), 3))",
    "import sys\nrows, cols = map(int, sys.argv[1:])\nprint(list_walls(rows, cols))",
    "import sys\nprint(list_walls(int(sys.argv[1]), int(sys.argv[2])))",
    "import sys\nrows, cols = map(int, sys.stdin.readline().split())",
    "import sys\nfor line in sys.stdin:\n    print(list_walls(*map(int, line.split())))",
    "import argparse\nask = argparse.ArgumentParser()\nask.add_argument('rows')\nask.parse_args()",
    "import doctest\ndoctest.testmod()",
    "import unittest\nunittest.main()",
    "print(open('absent.txt').read())",
    "import turtle\nturtle.forward(9)",
    "raise SystemExit",
]


@pytest.mark.parametrize(
    "code",
    [f"{above}\n{RIGHT}" for above in ABOVE] + [RIGHT + below for below in BELOW],
    ids=[text[:40] for text in ABOVE + BELOW],
)
def test_a_program_around_the_answer_does_not_fail_it(code):
    assert check("walls", code)["findings"] == []


def test_a_program_that_was_cut_short_is_told_why():
    (note,) = check("walls", f"{RIGHT}rows = input()\nprint(rows)")["notes"]
    assert "line 11 went no further" in note


def test_waiting_for_input_before_the_answer_is_defined_is_named():
    assert "input()" in failure("walls", f"rows = input()\n{RIGHT}")["causes"][0]


def test_a_mistake_below_the_answer_is_still_shown():
    assert failure("walls", f"{RIGHT}print(list_wals(2, 2))")["line"] == 11


def test_a_missing_module_is_named_when_the_answer_needs_it():
    code = "import numpy\n" + RIGHT.replace("range(rows)", "numpy.arange(rows)")
    assert "the module numpy is not here" in failure("walls", code)["causes"][0]


def test_the_main_guard_is_explained():
    played = lab_sandbox.run("walls", f"{RIGHT}print(1)\nif __name__ == '__main__':\n    print(2)")
    assert played["printed"] == "1\n"
    assert "main guard at line 12" in played["notes"][0]
    assert lab_sandbox.run("walls", RIGHT)["notes"] == []


def test_a_later_exercise_uses_her_own_earlier_answer_or_ours():
    code = EXERCISES["maze"].starter.replace(
        "removed.append((a, b))",
        "if sets.find(a) != sets.find(b): sets.union(a, b); removed.append((a, b))",
    )
    assert check("maze", code)["passed"]
    own = {"union-find": EXERCISES["union-find"].working.replace("return x", "return x / 0")}
    assert "earlier answer DisjointSets" in failure("maze", code, own)["causes"][0]
