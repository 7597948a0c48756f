"""The checker's facts, with a cause where there is evidence for one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from mazeladder.jobs import Job, Progress
from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.causes.general import why_endless, why_missing, why_none, why_remembered
from mazeladder.lab.checker import Verdict, judge_program
from mazeladder.lab.exercise import Exercise
from mazeladder.lab.finding import Finding
from mazeladder.lab.running.meter import Halt
from mazeladder.lab.running.student import Program
from mazeladder.lab.trial import Trial
from mazeladder.messages import tr


def check_program(exercise: Exercise, program: Program) -> Job[Verdict]:
    verdict = yield from judge_program(exercise.check, program)
    if verdict.passed:
        return verdict
    yield Progress(tr("Looking for the cause"), 1)
    return verdict._replace(
        findings=[_diagnosed(exercise, program, verdict.findings[0], verdict.case, verdict.after)]
    )


def try_case(exercise: Exercise, program: Program, case: Any) -> Finding | None:
    trial = Trial(exercise.check, program)
    finding = trial.run(case).finding
    return finding and _diagnosed(exercise, program, finding, None if trial.failure else case, ())


def _diagnosed(
    exercise: Exercise, program: Program, finding: Finding, case: Any, after: tuple[Any, ...]
) -> Finding:
    def causes() -> Iterator[str]:
        if finding.kind == "missing":
            yield from why_missing(exercise.check.defines, program.source)
        elif after:
            yield from why_remembered(exercise.check, program, after)
        elif case is not None:
            evidence = Evidence(exercise.check, program, case, finding)
            for why in (why_none, exercise.causes, why_endless):
                yield from why(evidence)

    # The experiments handle whatever the code gives back. If one trips, the verdict still stands.
    with suppress(Exception, Halt):
        return replace(finding, causes=finding.causes or tuple(islice(causes(), 1)))
    return finding
