"""Records a student's own code on one case, a line at a time, for the timeline."""

import reprlib
from collections import OrderedDict, defaultdict
from queue import LifoQueue, PriorityQueue, Queue
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from mazeladder.lab.exercise import Exercise
from mazeladder.lab.finding import Finding
from mazeladder.lab.scene import Scene
from mazeladder.lab.student import FILE_NAME, StoppedError, Student
from mazeladder.messages import plural, tr
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.recording import Recording

MOST_STEPS = 5_000
_LONGEST_NEWS = 76  # a name and its value
_short = reprlib.Repr()
_short.maxlist = _short.maxset = _short.maxdeque = _short.maxtuple = _short.maxdict = 10
_short.maxlevel = 3


class Moment(NamedTuple):
    line: int  # about to run
    variables: dict[str, str]
    glimpse: Any  # for the scene


class Playback(NamedTuple):
    scene: Scene
    printed: str
    finding: Finding | None


def play(exercise: Exercise, source: str, case: Any) -> Playback:
    check, student = exercise.check, Student(source)
    listing = Listing(())
    listing.lines = [*source.splitlines(), ""]
    recording = Recording(listing)
    scene = exercise.scene(recording, case)
    moments: list[Moment] = []
    seen: list[Any] = []

    def note(frame: FrameType, event: str) -> None:
        if event == "line":
            moments.append(Moment(frame.f_lineno, _variables(frame), scene.glimpse(frame, seen)))
        if len(moments) == MOST_STEPS:
            student.on_line = None

    answer: Any = seen
    try:
        defined = student.load(check.defines)
        student.on_line = note
        answer = student.run(lambda: check.call(defined, case, seen))
        finding = student.run(lambda: check.judge(case, answer))
    except StoppedError as stopped:
        finding = check.explain_stop(case, stopped.finding)

    shown: list[dict[str, str]] = [{}]
    recording.end_step(check.describe(case))
    for moment in moments:
        scene.show(moment.glimpse, answer)
        recording.end_step(_sentence(moment, shown[-1]), moment.line - 1)
        shown.append(moment.variables)
    scene.finish(answer, is_stopped=answer is seen)
    ending = finding.symptom if finding else tr("That is right for this example.")
    if len(moments) == MOST_STEPS:
        skipped = plural(
            "(Only the first {count:,} line is shown.)",
            "(Only the first {count:,} lines are shown.)",
            MOST_STEPS,
        )
        ending = f"{skipped} {ending}"
    recording.end_step(ending, ((finding and finding.line) or 0) - 1)
    recording.extras["variables"] = [*shown, shown[-1]]
    return Playback(scene, student.printed.getvalue(), finding)


def _sentence(moment: Moment, before: dict[str, str]) -> str:
    changed = [(name, text) for name, text in moment.variables.items() if before.get(name) != text]
    if len(changed) != 1:
        return tr("Line {line} is next.", line=moment.line)
    name, text = changed[0]
    value = text[: max(0, _LONGEST_NEWS - len(name))]
    return tr(
        "Now {name} is {value}. Line {line} is next.", name=name, value=value, line=moment.line
    )


def _variables(frame: FrameType) -> dict[str, str]:
    """Those of the student's outermost call stay in view while it calls a helper."""
    outermost = frame
    while outermost.f_back and outermost.f_back.f_code.co_filename == FILE_NAME:
        outermost = outermost.f_back
    values = dict(outermost.f_locals) | dict(frame.f_locals)
    owner = values.pop("self", None)
    values |= {f"self.{name}": value for name, value in getattr(owner, "__dict__", {}).items()}
    return {
        name: _text(value)
        for name, value in values.items()
        if not (callable(value) or isinstance(value, ModuleType) or name.startswith((".", "__")))
    }


def _text(value: object) -> str:
    if type(value) in (Queue, LifoQueue, PriorityQueue):
        return f"{type(value).__name__}({_short.repr(list(vars(value)['queue']))})"
    if type(value) in (defaultdict, OrderedDict) and isinstance(value, dict):
        return _short.repr(dict(value))
    # Never the student's own __repr__, which would run with no limits.
    return (
        tr("a {class_name}", class_name=type(value).__name__)
        if type(value).__module__ == "student"
        else _short.repr(value)
    )
