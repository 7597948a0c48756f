"""The Lab's links and files. This runs in the ordinary worker, so it never runs anyone's code."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from mazeladder.decoding import decode, unicode_encoding
from mazeladder.errors import InputError
from mazeladder.fields import read_choice, read_number
from mazeladder.files import read_user_file
from mazeladder.lab.bugs import BUGS, buggy_code
from mazeladder.lab.exercises import EXERCISES
from mazeladder.links import Fields, read_fields, whole_link, write_link

LARGEST_CODE = 100_000  # bytes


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
        starter = _unpack(given["code"])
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
    data = code.encode(errors="replace")
    if len(data) > LARGEST_CODE:
        return None
    packed = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return whole_link("lab", {**fields, "code": packed})


def open_code(file: str) -> str:
    data = read_user_file(file, called="That file")
    if len(data) > LARGEST_CODE:
        raise InputError(f"That file is too large. The limit is {LARGEST_CODE // 1000} KB.")
    text = decode(data, unicode_encoding(data) or "cp1252")
    if text is None:
        raise InputError("That file is not plain text. Choose a Python file, which ends in .py.")
    if not text.strip():
        raise InputError("That file is empty.")
    return _plain_line_ends(text)


def _unpack(packed: str) -> str:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(packed + "=="), LARGEST_CODE + 1)
        code = data.decode() if stream.eof else None
    except (zlib.error, ValueError):
        data, code = b"", None
    if len(data) > LARGEST_CODE:
        raise InputError(
            f"The code in this link is too large. The limit is {LARGEST_CODE // 1000} KB.", "code"
        )
    if code is None:
        raise InputError("The code in this link is damaged or cut short. Ask for it again.", "code")
    return _plain_line_ends(code)


def _plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
