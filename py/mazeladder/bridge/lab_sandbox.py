"""The calls that run a student's code. Only the Lab's own, walled-off worker is asked for these."""

from collections.abc import Mapping
from typing import TypedDict

from mazeladder.bridge.calls import call
from mazeladder.bridge.lab_pictures import LabPicture, picture_of
from mazeladder.jobs import Job, Progress
from mazeladder.lab.diagnosis import check_program, try_case
from mazeladder.lab.exercises import EXERCISES, program_for
from mazeladder.lab.exercises.grids import Size
from mazeladder.lab.finding import Finding
from mazeladder.lab.moments import Moments
from mazeladder.lab.own_maze import walls_to_remove
from mazeladder.lab.playback import Playback, play
from mazeladder.links.fields import Fields
from mazeladder.messages import tr


class FindingData(TypedDict):
    kind: str
    call: str
    symptom: str
    causes: list[str]
    line: int | None
    message: str


class Played(LabPicture):
    moments: Moments
    printed: str
    notes: list[str]
    finding: FindingData | None


class Checked(TypedDict):
    passed: bool
    cases: int
    findings: list[FindingData]
    notes: list[str]
    example: Played | None
    input: Fields | None  # with which `run` tries the failing case again


@call
def run(
    exercise: str, code: str, own: Mapping[str, str] | None = None, input: Fields | None = None
) -> Played:
    """The code playing on one case. `own` holds the student's answers to earlier exercises."""
    chosen, program = EXERCISES[exercise], program_for(exercise, code, own)
    case = chosen.check.read_case(input) if input else chosen.check.example()
    finding = try_case(chosen, program, case)
    return _played(play(chosen, program, case, finding), finding)


@call
def check(
    exercise: str, code: str, own: Mapping[str, str] | None = None, draws: bool = True
) -> Job[Checked]:
    """The verdict, and for a failure the very run that it describes."""
    chosen, program = EXERCISES[exercise], program_for(exercise, code, own)
    verdict = yield from check_program(chosen, program)
    example = None
    if verdict.case and draws:
        yield Progress(tr("Drawing"), 1)
        finding = verdict.findings[0]
        example = _played(play(chosen, program, verdict.case, finding, verdict.after), finding)
    return {
        "passed": verdict.passed,
        "cases": verdict.cases_tried,
        "findings": list(map(_as_data, verdict.findings)),
        "notes": list(verdict.notes),
        "example": example,
        "input": chosen.check.write_case(verdict.case)
        if verdict.case and not verdict.after
        else None,
    }


@call
def make_maze(
    code: str, own: Mapping[str, str], rows: int, cols: int, seed: str
) -> list[tuple[int, int]]:
    return walls_to_remove(program_for("maze", code, own), Size(rows, cols), seed)


def _played(playback: Playback, finding: Finding | None) -> Played:
    return {
        **picture_of(playback.scene),
        "moments": playback.moments,
        "printed": playback.printed,
        "notes": playback.notes,
        "finding": _as_data(finding) if finding else None,
    }


def _as_data(finding: Finding) -> FindingData:
    return {
        "kind": finding.kind,
        "call": finding.call,
        "symptom": finding.symptom,
        "causes": list(map(str, finding.causes)),
        "line": finding.line,
        "message": finding.message,
    }
