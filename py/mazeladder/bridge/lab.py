"""The Lab's links and files. This runs in the ordinary worker, so it never runs anyone's code."""

import zlib
from typing import TypedDict

from mazeladder.bridge.calls import Choice, UserFile, View, call
from mazeladder.bridge.drawings import Drawing, drawing
from mazeladder.bridge.lab_pictures import LabPicture, picture_of
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.jobs import Job
from mazeladder.lab.exercises import EXERCISES, read_exercises
from mazeladder.lab.exercises.grids import Size, pairs_in
from mazeladder.lab.homework.handing_in import read_work
from mazeladder.lab.own_maze import as_drawn_maze
from mazeladder.lab.source import check_length, pack_code, unpack_code
from mazeladder.links.fields import Fields, read_choice, read_number, without_empty
from mazeladder.links.link import read_fields, whole_link, write_link
from mazeladder.messages import tr


class LabInput(TypedDict):
    name: str
    label: str
    ifEmpty: str


class LabStep(TypedDict):
    """One exercise of the course."""

    value: str
    label: str
    defines: str
    starter: str
    legend: str


class LabReply(View):
    slot: str  # the name that the code is saved under
    starter: str
    brief: str
    idea: str
    workedExample: LabPicture
    hints: list[str]
    legend: str
    inputs: list[LabInput]
    example: Fields  # the inputs' usual values
    exercises: list[LabStep]
    homework: list[str]
    bugs: list[Choice]


@call
def show(link: str, changes: Fields, kept: Fields | None = None) -> LabReply:
    given = read_fields("lab", link, changes, kept)
    homework = read_exercises(given.get("homework", ""), "homework")
    name = read_choice(given, "exercise", EXERCISES, (homework or ["walls"])[0])
    exercise = EXERCISES[name]
    bugs = range(1, len(exercise.bugs) + 1)
    bug = read_number(given, "bug", bugs, 0)
    course = without_empty({"homework": ",".join(homework)})
    fields = {"exercise": name, **course}
    slot, starter = name, exercise.starter
    if bug:
        fields["bug"] = str(bug)
        slot, starter = f"{name}-bug-{bug}", exercise.buggy_code(bug)
    if given.get("code"):
        fields["code"] = given["code"]
        starter = unpack_code(given["code"])
        # Changes to a link's code are saved apart from the reader's own work.
        slot += f"-shared-{zlib.crc32(starter.encode()):08x}"
    if mode := read_choice(given, "mode", ("make", "mark"), ""):
        fields = {"mode": mode, **course}
    return {
        "link": write_link("lab", fields),
        "fields": fields,
        "kept": {},
        "problem": None,
        "slot": slot,
        "starter": starter,
        "brief": str(exercise.brief),
        "idea": str(exercise.idea),
        "workedExample": picture_of(exercise.worked_example()),
        "hints": list(map(str, exercise.hints)),
        "legend": str(exercise.legend),
        "inputs": [
            {"name": box.name, "label": str(box.label), "ifEmpty": str(box.if_empty or "")}
            for box in exercise.check.inputs
        ],
        "example": exercise.check.write_case(exercise.check.example()),
        "exercises": [
            {
                "value": key,
                "label": str(each.label),
                "defines": each.check.defines,
                "starter": each.starter,
                "legend": str(each.legend),
            }
            for key, each in EXERCISES.items()
        ],
        "homework": homework,
        "bugs": [
            {"value": str(number), "label": tr("Find the bug {number}", number=number)}
            for number in bugs
        ],
    }


@call
def read_input(exercise: str, fields: Fields) -> Fields:
    """The boxes as they were understood, with the empty ones filled."""
    check = EXERCISES[exercise].check
    return check.write_case(check.read_case(fields))


class OwnMaze(TypedDict):
    drawing: Drawing
    playLink: str
    printLink: str


@call
def own_maze(rows: int, cols: int, removed: list[tuple[int, int]]) -> Job[OwnMaze]:
    """`removed` came from the sandbox, so it is judged again here."""
    drawn = as_drawn_maze(Size(rows, cols), pairs_in(removed))
    fields = {"drawn": drawn.to_field()}
    return {
        "drawing": drawing((yield from drawn.build())),
        "playLink": write_link("maze", fields | {"mode": "play"}),
        "printLink": write_link("print", fields | {"count": "1"}),
    }


@call
def share(fields: Fields, code: str) -> str | None:
    """A link that holds this code, or None if it will not fit in one."""
    packed = pack_code(code)
    return packed and whole_link("lab", {**fields, "code": packed})


@call
def open_code(file: UserFile, exercise: str = "") -> str:
    """A .py file's code, or a homework file's answer to this exercise."""
    work = read_work("homework", read_user_file(file, has_name=False))
    if work["problem"]:
        raise InputError(work["problem"])
    if work["name"] and exercise not in work["answers"]:
        raise InputError(tr("That homework file has no answer to this exercise."))
    code = work["answers"].get(exercise, work["code"])
    check_length(code.encode())
    if not code.strip():
        raise InputError(tr("That file is empty."))
    return code
