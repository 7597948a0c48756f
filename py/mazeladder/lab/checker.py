"""Judges a student's code by what it does on many cases."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from mazeladder.jobs import Job, Progress
from mazeladder.lab.check import Check
from mazeladder.lab.finding import ADVICE, Finding
from mazeladder.lab.running.meter import MOST_DEPTH, MOST_STEPS
from mazeladder.lab.running.student import Program
from mazeladder.lab.trial import RUNAWAYS, Trial
from mazeladder.messages import tr

STEPS_FOR_RANDOM_CASES = 4_000_000
_MOST_SHRINKING_TRIES = 400


class Verdict(NamedTuple):
    findings: list[Finding]
    cases_tried: int = 0
    case: Any = None  # a small one on which the code fails
    after: tuple[Any, ...] = ()  # the cases that must come first, if it is right by itself
    notes: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return all(finding.kind in ADVICE for finding in self.findings)


def judge_program(check: Check[Any], program: Program) -> Job[Verdict]:
    """The facts. `diagnosis` adds the cause."""
    trial = Trial(check, program)
    verdict = Verdict([], notes=tuple(trial.student.notes))
    if trial.failure:
        return verdict._replace(findings=[trial.failure])
    tried: list[Any] = []
    failures = yield from _try_small_cases(trial, tried)
    if not failures:
        yield Progress(tr("Trying a large case"), 1)
        failures = _try_large_cases(trial, tried)
    verdict = verdict._replace(cases_tried=len(tried))
    if not failures:
        return verdict
    finding, place = failures[min(failures, key=[*check.kinds, *failures].index)]
    if finding.kind in ADVICE:
        return verdict._replace(findings=[finding])
    yield Progress(tr("Finding a small example"), 1)
    case, after = tried[place], tuple(tried[:place])
    # From here on each run has a loading of its own, so that it can be played again exactly.
    if afresh := Trial(check, program).run(case).finding:
        (finding, case), after = _shrink(check, program, afresh, case), ()
        finding = check.refine(case, finding, lambda other: Trial(check, program).run(other))
    else:
        finding, after = _remembering(check, program, finding, case, after)
    finding = replace(finding, call=check.describe(case))
    return verdict._replace(findings=[finding], case=case, after=after)


# The first finding of each kind, and the place of its case among those tried.
_Failures = dict[str, tuple[Finding, int]]


def _try_small_cases(trial: Trial, tried: list[Any]) -> Job[_Failures]:
    check = trial.check
    telling = list(check.telling_cases())
    cases = [*telling, *check.random_cases()]
    failures: _Failures = {}
    for place, case in enumerate(cases):
        if place >= len(telling) and (failures or trial.steps > STEPS_FOR_RANDOM_CASES):
            break
        if place % 8 == 0:
            yield Progress(tr("Checking"), place / len(cases))
        tried.append(case)
        # Code that has ended on every telling case is more likely to be slow than endless.
        steps = MOST_STEPS if place < len(telling) else STEPS_FOR_RANDOM_CASES
        if finding := trial.run(case, steps).finding:
            failures.setdefault(finding.kind, (finding, place))
            if finding.kind not in check.kinds:
                break  # It crashed or did not end, and may do so on every case.
    return failures


def _try_large_cases(trial: Trial, tried: list[Any]) -> _Failures:
    for case in trial.check.large_cases():
        finding = trial.run(case).finding
        if finding and finding.kind in RUNAWAYS:
            finding = _as_advice(trial.check, finding)
        else:
            tried.append(case)
        if finding:
            return {finding.kind: (finding, len(tried) - 1)}
    return {}


def _as_advice(check: Check[Any], finding: Finding) -> Finding:
    if finding.kind == "recursion":
        symptom = tr(
            "It is right, but on a large case it calls itself over {limit} deep. A loop has no "
            "such limit.",
            limit=MOST_DEPTH,
        )
        return Finding("deep", symptom)
    symptom = tr("It is right, but slow on a large case.")
    return Finding("slow", f"{symptom} {check.slow_advice}")


def _shrink(check: Check[Any], program: Program, found: Finding, case: Any) -> tuple[Finding, Any]:
    """Takes parts out of the case, for as long as the code still fails in the same way."""
    candidates: Iterator[Any] = check.smaller(case)
    steps_left = 2 * MOST_STEPS if found.kind not in RUNAWAYS else 0
    for _ in range(_MOST_SHRINKING_TRIES):
        smaller = next(candidates, None)
        if smaller is None or steps_left <= 0:
            break
        trial = Trial(check, program)
        finding = trial.run(smaller).finding
        steps_left -= trial.steps
        if finding and (finding.kind, finding.line) == (found.kind, found.line):
            found, case, candidates = finding, smaller, check.smaller(smaller)
    return found, case


def _remembering(
    check: Check[Any], program: Program, finding: Finding, case: Any, after: tuple[Any, ...]
) -> tuple[Finding, tuple[Any, ...]]:
    """For code that is wrong only after other calls. One of them is usually enough."""
    for earlier in islice(reversed(after), 20):
        if found := Trial(check, program, [earlier]).run(case).finding:
            call = check.describe(earlier)
            when = tr("That was after {call}. It is right when it comes first.", call=call)
            return Finding("remembers", f"{found.symptom} {when}", line=found.line), (earlier,)
    when = tr("That was after other calls. It is right when it comes first.")
    return Finding("remembers", f"{finding.symptom} {when}", line=finding.line), after
