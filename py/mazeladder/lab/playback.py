"""Records a student's own code on one case, a line at a time, for the debugger."""

from collections.abc import Sequence
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.lab.exercise import Exercise
from mazeladder.lab.finding import Finding
from mazeladder.lab.moments import Moments, MomentTaker, Variable, is_unwinding, is_yielding
from mazeladder.lab.running.student import Program
from mazeladder.lab.scene import Scene
from mazeladder.lab.trial import NO_ANSWER, RUNAWAYS, Trial
from mazeladder.messages import plural, tr

MOST_STEPS = 20_000
MOST_STEPS_OF_A_RUNAWAY = 2_000  # More of the same would show nothing new.
_LONGEST_NEWS = 60


class Playback(NamedTuple):
    scene: Scene
    moments: Moments
    printed: str
    notes: list[str]


class _Step(NamedTuple):
    sentence: str
    line: int
    glimpse: Any  # for the scene


def play(
    exercise: Exercise,
    program: Program,
    case: Any,
    finding: Finding | None,
    after: Sequence[Any] = (),
) -> Playback:
    """Runs again, exactly as it ran when it gave `finding`."""
    trial, scene = Trial(exercise.check, program, after), exercise.scene(case)
    console, taker, steps = trial.student.console, MomentTaker(), list[_Step]()
    is_runaway = bool(finding and finding.kind in RUNAWAYS)
    most_steps = MOST_STEPS_OF_A_RUNAWAY if is_runaway else MOST_STEPS
    if after:
        console.text = ""

    def has_room() -> bool:
        return len(steps) < most_steps and not taker.is_full

    def note(frame: FrameType, event: str, value: object) -> bool:
        if event == "line" or (frame.f_code.co_name.isidentifier() and not is_unwinding(frame)):
            taker.take(frame, len(console.text), is_return=event == "return")
            sentence = _next_line(frame, taker) if event == "line" else _gave(frame, value, taker)
            steps.append(_Step(sentence, frame.f_lineno, scene.glimpse(frame, trial.seen)))
        return has_room()

    taker.take(None, len(console.text))
    answer = trial.watch(case, note, must_end=not is_runaway).answer
    if is_runaway:
        answer = NO_ANSWER

    recording = scene.recording
    scene.begin([step.glimpse for step in steps], answer)
    recording.end_step(exercise.check.describe(case))
    for step in steps:
        scene.show(step.glimpse)
        recording.end_step(step.sentence, step.line - 1)
    scene.finish(trial.seen)
    ending = finding.symptom if finding else tr("That is right for this example.")
    if not has_room():
        skipped = plural(
            "(Only the first {count:,} step is shown.)",
            "(Only the first {count:,} steps are shown.)",
            len(steps),
        )
        ending = f"{skipped} {ending}"
    recording.end_step(ending, ((finding and finding.line) or 0) - 1)
    # The last variables stay in view, unless the run went on without being recorded.
    taker.end(len(console.text), keeps_frame=has_room() or is_runaway)
    return Playback(scene, taker.moments, console.text, trial.student.notes)


def _next_line(frame: FrameType, taker: MomentTaker) -> str:
    news = _news(taker.news[0]) if len(taker.news) == 1 else None
    if not news or len("".join(news)) > _LONGEST_NEWS:
        return tr("Line {line} is next.", line=frame.f_lineno)
    name, value = news
    return tr(
        "Now {name} is {value}. Line {line} is next.", name=name, value=value, line=frame.f_lineno
    )


def _news(variable: Variable) -> tuple[str, str] | None:
    name, items = variable["name"], variable["items"]
    if items is None:
        return name, variable["text"]
    if len(variable["changed"]) != 1:
        return None
    key, text = items[variable["changed"][0]]
    return (f"{name}[{key}]", text) if key else None


def _gave(frame: FrameType, value: object, taker: MomentTaker) -> str:
    moments = taker.moments
    call = moments["frames"][moments["steps"][-1]["frame"]]["title"]
    text = taker.describer.text(value, most=8)[: 2 * _LONGEST_NEWS]
    if is_yielding(frame):
        return tr("{call} yields {value}.", call=call, value=text)
    if value is None:
        return tr("{call} ends, and gives back None.", call=call)
    return tr("{call} gives back {value}.", call=call, value=text)
