"""Marks students' work. It runs their code with the user's own rights."""

from collections.abc import Sequence
from typing import Any

from mazeladder.lab.homework.handing_in import Work
from mazeladder.lab.homework.marks import Marked, findings_of, has_passed, is_pass
from mazeladder.lab.homework.register import by_file, by_pupil
from mazeladder.links.fields import read_number
from mazeladder.local.checking_process import check_apart
from mazeladder.local.handed_in import read_all
from mazeladder.local.request import Request

USUAL_SECONDS = 120


def read_seconds(text: str) -> int:
    return read_number({"seconds": text}, "seconds", range(1, 3601), USUAL_SECONDS)


def mark_files(
    files: list[str], exercises: Sequence[str], seconds: int, request: Request
) -> list[Marked]:
    """With no exercises, the files say which they answer."""
    works = read_all(files, request)
    is_list_of_files = len(exercises) == 1 and files == [work["file"] for work in works]
    works = by_file(works, exercises[0]) if is_list_of_files else by_pupil(works, exercises)
    return [marked(work, seconds) for work in works]


def marked(work: Work, seconds: int) -> Marked:
    marks = dict.fromkeys(work["exercises"]) | {
        exercise: check_apart(exercise, source, work["earlier"], seconds)
        for exercise, source in work["answers"].items()
    }
    return Marked(name=work["name"], file=work["file"], problem=work["problem"], marks=marks)


def summary_of(row: Marked) -> dict[str, Any]:
    return {
        "file": row["file"],
        "passed": has_passed(row),
        "findings": [{**mark, "exercise": key or None} for key, mark in findings_of(row)],
        "name": row["name"],
        "exercises": {key: is_pass(mark) for key, mark in row["marks"].items()},
    }
