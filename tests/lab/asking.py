"""Asks the checker as the page does."""

from mazeladder.bridge import lab_sandbox
from mazeladder.jobs import finish
from tools.marking.programs import written_programs

WRITTEN = {
    program.name: program.source
    for folder in ("right", "wrong")
    for program in written_programs(folder)
}


def check(exercise, code, own=None, draws=False):
    return finish(lab_sandbox.check(exercise, code, own, draws))


def failure(exercise, code, own=None):
    verdict = check(exercise, code, own)
    (finding,) = verdict["findings"]
    assert not verdict["passed"]
    return finding
