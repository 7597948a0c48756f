"""What a student hands in: a homework file from the Lab, or a .py file."""

import json
import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import PurePosixPath
from typing import Any, TypedDict

from mazeladder.errors import InputError
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.source import decode_code
from mazeladder.messages import plural, tr

FORMAT, VERSION = "mazeladder-homework", 1
MOST_FILES = 1000
_LONGEST_NAME = 100
_LEAST_LIKENESS = 0.8


class Work(TypedDict):
    file: str
    name: str  # empty for a .py file
    exercises: list[str]  # those that were set
    answers: dict[str, str]  # by exercise
    earlier: dict[str, str]  # her own answers that the module `earlier` holds
    code: str  # a .py file's, whatever it answers
    problem: str  # why nothing in it can be checked
    saved: str  # when Hand in wrote it, in ISO 8601 and UTC; empty if it does not say
    dated: str  # the file's own date, which a download or a copy may have changed


def write_homework(
    name: str,
    exercises: Sequence[str],
    answers: Mapping[str, str],
    earlier: Mapping[str, str],
    saved: str = "",
) -> str:
    name = _tidy_name(name)
    if not name:
        raise InputError(tr("Type your name first, so that your teacher knows whose this is."))
    heading = {"format": FORMAT, "version": VERSION, "name": name, "saved": saved}
    work = {"exercises": exercises, "answers": answers, "earlier": earlier}
    return json.dumps({**heading, **work}, indent=1) + "\n"


def check_count(files: int) -> None:
    if files > MOST_FILES:
        raise InputError(
            plural(
                "That is too many. The limit is {count:,} file.",
                "That is too many. The limit is {count:,} files.",
                MOST_FILES,
            )
        )


def is_clutter(path: str) -> bool:
    """What systems and tools leave in a folder, which nobody need be told about."""
    parts = PurePosixPath(path).parts
    return any(
        re.fullmatch(r"\..+|__\w+__?|__MACOSX|venv|Thumbs\.db|desktop\.ini", part) for part in parts
    )


def is_work(work: Work) -> bool:
    """In a folder, other files are left out."""
    suffix = PurePosixPath(work["file"]).suffix.lower()
    is_code = suffix in (".py", ".pyw") or (suffix in (".txt", "") and bool(work["answers"]))
    return is_code or bool(work["name"])


def exercises_of(works: Sequence[Work]) -> list[str]:
    return [key for key in EXERCISES if any(key in work["exercises"] for work in works)]


def read_work(file: str, data: bytes) -> Work:
    work = _empty_work(file)
    try:
        text = decode_code(data)
        if re.match(r"\s*\{", text) and f'"{FORMAT}"' in text:
            work["name"] = PurePosixPath(file).stem  # Even a damaged one is somebody's.
            return _read_homework(work, text)
        if re.match(r'\s*\{\s*"', text):
            raise InputError(
                tr("This is neither Python nor a homework file. Save the code as a .py file.")
            )
    except InputError as error:
        return work | {"problem": str(error)}
    answers = dict.fromkeys(_answered(text), text)
    return work | {"exercises": list(answers), "answers": answers, "code": text}


def unreadable_work(file: str, error: InputError) -> Work:
    return _empty_work(file) | {"problem": str(error)}


def _empty_work(file: str) -> Work:
    return Work(
        file=file,
        name="",
        exercises=[],
        answers={},
        earlier={},
        code="",
        problem="",
        saved="",
        dated="",
    )


def _answered(code: str) -> list[str]:
    """By its text, since code that Python cannot read, or a misspelt name, is an answer too."""
    names = list(map("".join, re.findall(r"(?m)^(?:(?:def|class)\s+(\w+)|(\w+)\s*=)", code)))
    wanted = {key: exercise.check.defines for key, exercise in EXERCISES.items()}
    return [key for key in wanted if wanted[key] in names] or [
        key for key in wanted if get_close_matches(wanted[key], names, 1, _LEAST_LIKENESS)
    ]


def _read_homework(work: Work, text: str) -> Work:
    try:
        record = json.loads(text)
        if record["version"] > VERSION:
            raise InputError(tr("This copy of Mazes & Ladders is too old for this homework file."))
        return work | {
            "name": _tidy_name(record["name"]) or work["name"],
            "exercises": [key for key in EXERCISES if key in record["exercises"]],
            "answers": _codes(record["answers"]),
            "earlier": _codes(record["earlier"]),
            "saved": _time(record.get("saved", "")),
        }
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(
            tr("This homework file is damaged or cut short. Ask for it again.")
        ) from None


def _codes(given: Any) -> dict[str, str]:
    codes = ((key, code) for key, code in given.items() if key in EXERCISES)
    return {key: code.encode(errors="replace").decode() for key, code in codes}


def _time(given: str) -> str:
    """The marks do not hang on it, so one in another form counts as none."""
    return given if re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]{8,12}Z", given) else ""


def _tidy_name(name: str) -> str:
    return " ".join(name.encode(errors="replace").decode().split())[:_LONGEST_NAME]
