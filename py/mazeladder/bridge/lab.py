"""The Lab's links and files. This runs in the ordinary worker, so it never runs anyone's code."""

import zlib

from mazeladder.bridge.calls import Choice, UserFile, View, call
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.source import LARGEST_CODE, decode_code, pack_code, unpack_code
from mazeladder.links.fields import Fields, read_choice, read_number
from mazeladder.links.link import read_fields, whole_link, write_link
from mazeladder.messages import tr


class LabReply(View):
    slot: str  # the name that the code is saved under
    starter: str
    brief: str
    hints: list[str]
    legend: str
    exercises: list[Choice]
    bugs: list[Choice]


@call
def show(link: str, changes: Fields, kept: Fields | None = None) -> LabReply:
    given = read_fields("lab", link, changes, kept)
    name = read_choice(given, "exercise", EXERCISES, "walls")
    exercise = EXERCISES[name]
    bugs = range(1, len(exercise.bugs) + 1)
    bug = read_number(given, "bug", bugs, 0)
    fields = {"exercise": name}
    slot, starter = name, exercise.starter
    if bug:
        fields["bug"] = str(bug)
        slot, starter = f"{name}-bug-{bug}", exercise.buggy_code(bug)
    if given.get("code"):
        fields["code"] = given["code"]
        starter = unpack_code(given["code"])
        # Changes to a link's code are saved apart from the reader's own work.
        slot += f"-shared-{zlib.crc32(starter.encode()):08x}"
    return {
        "link": write_link("lab", fields),
        "fields": fields,
        "kept": {},
        "problem": None,
        "slot": slot,
        "starter": starter,
        "brief": str(exercise.brief),
        "hints": list(map(str, exercise.hints)),
        "legend": str(exercise.legend),
        "exercises": [{"value": key, "label": str(each.label)} for key, each in EXERCISES.items()],
        "bugs": [
            {"value": str(number), "label": tr("Find the bug {number}", number=number)}
            for number in bugs
        ],
    }


@call
def share(fields: Fields, code: str) -> str | None:
    """A link that holds this code, or None if it will not fit in one."""
    packed = pack_code(code)
    return packed and whole_link("lab", {**fields, "code": packed})


@call
def open_code(file: UserFile) -> str:
    data = read_user_file(file, has_name=False)
    if len(data) > LARGEST_CODE:
        raise InputError(
            tr("That file is too large. The limit is {limit} KB.", limit=LARGEST_CODE // 1000)
        )
    code = decode_code(data)
    if not code.strip():
        raise InputError(tr("That file is empty."))
    return code
