"""Judges a student's code by what it does on many cases."""

from dataclasses import replace
from typing import Any, NamedTuple

from mazeladder.jobs import Job, Progress
from mazeladder.lab.check import Check
from mazeladder.lab.finding import ADVICE, Finding
from mazeladder.lab.student import MOST_DEPTH, StoppedError, Student
from mazeladder.messages import tr


class Verdict(NamedTuple):
    findings: list[Finding]
    cases_tried: int = 0
    case: Any = None  # a small one on which the code fails

    @property
    def passed(self) -> bool:
        return all(finding.kind in ADVICE for finding in self.findings)


def check_code(check: Check[Any], source: str) -> Job[Verdict]:
    student, cases = Student(source), list(check.cases())
    try:
        defined = student.load(check.defines)
    except StoppedError as stopped:
        return Verdict([stopped.finding])
    failures: dict[str, tuple[Finding, Any]] = {}  # the first of each kind
    for tried, case in enumerate(cases, 1):
        yield Progress(tr("Checking"), tried / len(cases))
        finding = _try(check, student, defined, case)
        if finding:
            failures.setdefault(finding.kind, (finding, case))
            if finding.kind not in check.kinds:
                break  # It crashed or did not end, and may do so on every case.
    if not failures:
        yield Progress(tr("Trying a large case"), 1)
        return _try_large_case(check, student, defined, len(cases))
    kind = min(failures, key=[*check.kinds, *failures].index)
    finding, case = failures[kind]
    yield Progress(tr("Finding a small example"), 1)
    # Trying an endless loop again would be slow.
    if kind != "endless" and _try_afresh(check, source, case) is None:
        cause = tr(
            "a global, a class attribute or a default argument keeps something from an earlier "
            "call."
        )
        symptom = " ".join([finding.symptom, tr("It is right when that is the first call.")])
        return Verdict([Finding("remembers", symptom, (cause,), call=check.describe(case))], tried)
    if kind in check.kinds:
        finding, case = _shrink(check, source, finding, case)
    return Verdict([replace(finding, call=check.describe(case))], tried, case)


def _try(check: Check[Any], student: Student, defined: Any, case: Any) -> Finding | None:
    try:
        return student.run(lambda: check.judge(case, check.call(defined, case, [])))
    except StoppedError as stopped:
        return check.explain_stop(case, stopped.finding)


def _try_afresh(check: Check[Any], source: str, case: Any) -> Finding | None:
    student = Student(source)
    try:
        return _try(check, student, student.load(check.defines), case)
    except StoppedError as stopped:
        return stopped.finding


def _shrink(check: Check[Any], source: str, finding: Finding, case: Any) -> tuple[Finding, Any]:
    while True:
        for smaller in check.smaller(case):
            found = _try_afresh(check, source, smaller)
            if found and found.kind in check.kinds:
                finding, case = found, smaller
                break
        else:
            return finding, case


def _try_large_case(check: Check[Any], student: Student, defined: Any, tried: int) -> Verdict:
    case = check.large_case()
    try:
        answer = student.run(lambda: check.call(defined, case, []), patience=2)
        finding = check.judge(case, answer)
    except StoppedError as stopped:
        finding = stopped.finding
        if finding.kind == "recursion":
            symptom = tr(
                "It is right, but on a large case it calls itself over {limit} deep. A loop has "
                "no such limit.",
                limit=MOST_DEPTH,
            )
            return Verdict([Finding("deep", symptom)], tried)
        if finding.kind in ("endless", "memory"):
            symptom = " ".join(
                [tr("It is right, but slow on a large case."), str(check.slow_advice)]
            )
            return Verdict([Finding("slow", symptom)], tried)
        finding = check.explain_stop(case, finding)
    findings = (
        [replace(finding, symptom=tr("On a large case: {symptom}", symptom=finding.symptom))]
        if finding
        else []
    )
    return Verdict(findings, tried + 1)
