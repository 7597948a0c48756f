"""A quick sample of what `python -m tools.marking` measures."""

import subprocess
import sys

import pytest

from tools.marking.labels import labels
from tools.marking.marks import marks
from tools.marking.mutants import sample_mutants
from tools.marking.programs import EXERCISE_NAMES, ROOT, Program, written_programs

KNOWN_WRONG = {
    "walls/wrong/one_column_twice": "comes twice",
    "union-find/wrong/sizes_without_same_root_test": "did not end",
    "union-find/wrong/halving_writes_wrong_slot": "are joined",
    "maze/wrong/compares_parents": "left a loop",
    "maze/wrong/one_cell_crashes": "IndexError",
    "solve/wrong/is_for_the_end": "gave None",
    "ladder/wrong/marks_too_late": "is right",
}


@pytest.mark.parametrize("folder", ["right", "wrong"])
@pytest.mark.parametrize("exercise", EXERCISE_NAMES)
def test_the_checker_passes_the_right_programs_and_no_others(exercise, folder):
    programs = [program for program in written_programs(folder) if program.exercise == exercise]
    assert len(programs) >= 10
    marked = zip(programs, marks(programs), strict=True)
    expected = folder == "right"
    assert {program.name: mark for program, mark in marked if mark.passed != expected} == {}


def test_the_checker_agrees_with_the_oracle_on_mutants():
    mutants = sample_mutants(25, seed=0)
    results = list(zip(mutants, labels(mutants, reduced=True), marks(mutants), strict=True))
    assert {label.right for _, label, _ in results} == {True, False}
    assert [
        (mutant.name, mutant.cause, label, mark)
        for mutant, label, mark in results
        if mark.passed != label.right
    ] == []


def test_the_oracle_rejects_wrong_programs_for_the_right_reason():
    programs = [program for program in written_programs("wrong") if program.name in KNOWN_WRONG]
    assert len(programs) == len(KNOWN_WRONG)
    for program, label in zip(programs, labels(programs, reduced=True), strict=True):
        assert KNOWN_WRONG[program.name] in label.failure, program.name


def test_the_oracle_forgives_running_out_of_depth_on_a_large_case():
    source = """
def list_walls(rows, cols, cell=0):
    if cell == rows * cols:
        return []
    walls = [(cell - 1, cell)] * (cell % cols > 0) + [(cell - cols, cell)] * (cell >= cols)
    return walls + list_walls(rows, cols, cell + 1)

import sys
sys.setrecursionlimit(200)
"""
    [label] = labels([Program("walls", "right", "deep", source, "")], reduced=True)
    assert label.right
    assert label.skipped


def test_the_oracle_imports_nothing_of_ours():
    code = "import sys, tools.marking.oracle.__main__; sys.exit('mazeladder' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_seed_chooses_the_mutants():
    assert sample_mutants(10, seed=1) == sample_mutants(20, seed=1)[:10]
    assert sample_mutants(10, seed=1) != sample_mutants(10, seed=2)
