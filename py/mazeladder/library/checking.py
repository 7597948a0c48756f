"""The Lab's checker. It runs code with your own rights, in a process of its own."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, SupportsIndex

from mazeladder.lab.exercises import read_exercises
from mazeladder.lab.homework.handing_in import read_work
from mazeladder.lab.homework.marks import Marked
from mazeladder.lab.homework.register import by_pupil
from mazeladder.library.keywords import File, Keywords, paths_of
from mazeladder.local.marking import USUAL_SECONDS, mark_files, marked, read_seconds, summary_of
from mazeladder.messages import tr


class Finding(NamedTuple):
    kind: str
    message: str
    exercise: str | None  # None if the file cannot be read


@dataclass(frozen=True)
class Verdict:
    """On one pupil's work. It is true if that passed."""

    passed: bool
    findings: list[Finding]
    exercises: dict[str, bool]  # whether each passed
    name: str
    file: str

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return "\n".join(each.message for each in self.findings) or tr("Passed")


def check_code(
    code: str, *, exercise: str | Iterable[str] = (), seconds: SupportsIndex = USUAL_SECONDS
) -> Verdict:
    """Runs and marks the text of a program. With no `exercise`, what it defines says which."""
    if not isinstance(code, str) or re.fullmatch(r"[^\n#]*\.(py|json)", code):
        raise TypeError("Give the program as text. For a file, use check_files.")
    request = Keywords({"exercise": exercise})
    (work,) = by_pupil([read_work("", code.encode(errors="replace"))], _exercises(request))
    return _verdict(marked(work, read_seconds(str(seconds))))


def check_files(
    files: File | Iterable[File],
    *,
    exercise: str | Iterable[str] = (),
    seconds: SupportsIndex = USUAL_SECONDS,
) -> list[Verdict]:
    """Runs and marks .py files, homework files, folders or patterns, as `mazeladder check` does."""
    request = Keywords({"exercise": exercise})
    rows = mark_files(paths_of(files), _exercises(request), read_seconds(str(seconds)), request)
    return list(map(_verdict, rows))


def _exercises(request: Keywords) -> list[str]:
    return read_exercises(request["exercise"], "exercise") if request["exercise"] else []


def _verdict(row: Marked) -> Verdict:
    summary = summary_of(row)
    summary["findings"] = [Finding(**each) for each in summary["findings"]]
    return Verdict(**summary)
