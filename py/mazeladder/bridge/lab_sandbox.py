"""The calls that run a student's code. Only the Lab's own, walled-off worker is asked for these."""

from dataclasses import asdict
from typing import Any

from mazeladder.bridge.maze import drawing
from mazeladder.jobs import Job, Progress
from mazeladder.lab.checker import check_code
from mazeladder.lab.checks import CHECKS
from mazeladder.lab.playback import play


def run(exercise: str, code: str) -> dict[str, Any]:
    """The code playing on the exercise's example."""
    return _played(exercise, code, CHECKS[exercise].example())


def check(exercise: str, code: str) -> Job[dict[str, Any]]:
    """The verdict, and for a failure the code playing on a small case that shows it."""
    verdict = yield from check_code(CHECKS[exercise], code)
    yield Progress("Drawing", 1)
    return {
        "passed": verdict.passed,
        "cases": verdict.cases_tried,
        "findings": list(map(asdict, verdict.findings)),
        "example": verdict.case and _played(exercise, code, verdict.case),
    }


def _played(exercise: str, code: str, case: Any) -> dict[str, Any]:
    scene, printed, finding = play(exercise, code, case)
    return {
        "recording": scene.recording.for_the_page(),
        "drawing": scene.maze and drawing(scene.maze),
        "printed": printed,
        "finding": finding and asdict(finding),
    }
