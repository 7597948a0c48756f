"""The calls that run a student's code. Only the Lab's own, walled-off worker is asked for these."""

from typing import Any, TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.drawings import Drawing, drawing
from mazeladder.jobs import Job, Progress
from mazeladder.lab.checker import check_code
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.finding import Finding
from mazeladder.lab.playback import play
from mazeladder.messages import tr
from mazeladder.timeline.tracks import RecordingData


class FindingData(TypedDict):
    kind: str
    call: str
    symptom: str
    causes: list[str]
    line: int | None


class Played(TypedDict):
    recording: RecordingData
    drawing: Drawing | None
    printed: str
    finding: FindingData | None


class Checked(TypedDict):
    passed: bool
    cases: int
    findings: list[FindingData]
    example: Played | None


@call
def run(exercise: str, code: str) -> Played:
    """The code playing on the exercise's example."""
    return _played(exercise, code, EXERCISES[exercise].check.example())


@call
def check(exercise: str, code: str) -> Job[Checked]:
    """The verdict, and for a failure the code playing on a small case that shows it."""
    verdict = yield from check_code(EXERCISES[exercise].check, code)
    yield Progress(tr("Drawing"), 1)
    return {
        "passed": verdict.passed,
        "cases": verdict.cases_tried,
        "findings": list(map(_as_data, verdict.findings)),
        "example": verdict.case and _played(exercise, code, verdict.case),
    }


def _played(exercise: str, code: str, case: Any) -> Played:
    scene, printed, finding = play(EXERCISES[exercise], code, case)
    return {
        "recording": scene.recording.for_the_page(),
        "drawing": drawing(scene.maze) if scene.maze else None,
        "printed": printed,
        "finding": _as_data(finding) if finding else None,
    }


def _as_data(finding: Finding) -> FindingData:
    return {
        "kind": finding.kind,
        "call": finding.call,
        "symptom": finding.symptom,
        "causes": list(map(str, finding.causes)),
        "line": finding.line,
    }
