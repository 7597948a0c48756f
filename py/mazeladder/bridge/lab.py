"""The Lab's links and files. This runs in the ordinary worker, so it never runs anyone's code."""

import zlib
from typing import Any

from mazeladder.errors import InputError
from mazeladder.fields import read_choice, read_number
from mazeladder.files import read_user_file
from mazeladder.lab.bugs import BUGS, buggy_code
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.source import CODE_LIMIT, LARGEST_CODE, decode_code, pack_code, unpack_code
from mazeladder.links import Fields, read_fields, whole_link, write_link


def show(link: str, changes: Fields, kept: Fields | None = None) -> dict[str, Any]:
    given = read_fields("lab", link, changes, kept)
    name = read_choice(given, "exercise", EXERCISES, "walls")
    exercise, bugs = EXERCISES[name], range(1, len(BUGS[name]) + 1)
    bug = read_number(given, "bug", bugs, 0)
    fields = {"exercise": name}
    slot, starter = name, exercise.starter
    if bug:
        fields["bug"] = str(bug)
        slot, starter = f"{name}-bug-{bug}", buggy_code(name, bug)
    if given.get("code"):
        fields["code"] = given["code"]
        starter = unpack_code(given["code"])
        # Changes to a link's code are saved apart from the reader's own work.
        slot += f"-shared-{zlib.crc32(starter.encode()):08x}"
    return {
        "link": write_link("lab", fields),
        "fields": fields,
        "slot": slot,
        "starter": starter,
        "brief": exercise.brief,
        "hints": exercise.hints,
        "exercises": [{"value": key, "label": each.label} for key, each in EXERCISES.items()],
        "bugs": [{"value": str(number), "label": f"Find the bug {number}"} for number in bugs],
    }


def share(fields: Fields, code: str) -> str | None:
    """A link that holds this code, or None if it will not fit in one."""
    packed = pack_code(code)
    return packed and whole_link("lab", {**fields, "code": packed})


def open_code(file: str) -> str:
    data = read_user_file(file, called="That file")
    if len(data) > LARGEST_CODE:
        raise InputError(f"That file is too large. {CODE_LIMIT}")
    code = decode_code(data)
    if not code.strip():
        raise InputError("That file is empty.")
    return code
