"""A class's marks: the commonest mistakes, and a table for a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from typing import TypedDict

from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.finding import ADVICE, KINDS, UNFINISHED
from mazeladder.messages import tr


class Mark(TypedDict):
    kind: str  # of its finding, or empty if there is none
    message: str


class Marked(TypedDict):
    name: str
    file: str
    problem: str
    marks: dict[str, Mark | None]  # for each exercise that was set; None if it was not answered


class Mistake(TypedDict):
    exercise: str
    label: str
    pupils: list[int]  # their rows


def is_pass(mark: Mark | None) -> bool:
    return mark is not None and mark["kind"] in ("", *ADVICE)


def has_passed(row: Marked) -> bool:
    return not row["problem"] and bool(row["marks"]) and all(map(is_pass, row["marks"].values()))


def is_undecided(row: Marked) -> bool:
    """Nothing was found wrong, but the clock ran out on something."""
    kinds = {mark and mark["kind"] for mark in row["marks"].values() if not is_pass(mark)}
    return kinds == {UNFINISHED}


def findings_of(row: Marked) -> list[tuple[str, Mark]]:
    """Each with its exercise, if it has one."""
    if row["problem"]:
        return [("", Mark(kind="unreadable", message=row["problem"]))]
    unanswered = Mark(kind="unanswered", message=tr("There is no answer to this exercise."))
    marks = ((exercise, mark or unanswered) for exercise, mark in row["marks"].items())
    return [(exercise, mark) for exercise, mark in marks if mark["kind"]]


def commonest_mistakes(rows: Sequence[Marked]) -> list[Mistake]:
    pupils: dict[tuple[str, str], list[int]] = {}
    for place, row in enumerate(rows):
        for exercise, mark in row["marks"].items():
            if mark and not is_pass(mark) and mark["kind"] != UNFINISHED:
                pupils.setdefault((exercise, mark["kind"]), []).append(place)
    mistakes = (
        Mistake(exercise=exercise, label=str(KINDS.get(kind, KINDS["error"])), pupils=places)
        for (exercise, kind), places in pupils.items()
    )
    return sorted(mistakes, key=lambda mistake: -len(mistake["pupils"]))


def as_csv(rows: Sequence[Marked]) -> str:
    exercises = [key for key in EXERCISES if any(key in row["marks"] for row in rows)]
    table = StringIO()
    writer = csv.writer(table)
    writer.writerow(["name", "file", "passed", "score", "out_of", *exercises, "kinds", "messages"])
    for row in rows:
        findings = findings_of(row)
        said = (
            f"{key}: " * bool(key and len(exercises) > 1) + mark["message"]
            for key, mark in findings
        )
        # A spreadsheet would turn the name 007 into 7, and 1-2 into a date.
        name = row["name"] if any(map(str.isalpha, row["name"])) else f"'{row['name']}"
        cells = [name, row["file"], "yes" if has_passed(row) else "no"]
        cells += [str(sum(map(is_pass, row["marks"].values()))), str(len(row["marks"]) or "")]
        cells += [_cell(row["marks"].get(key)) for key in exercises]
        cells += [" ".join(mark["kind"] for _, mark in findings), " ".join(said)]
        writer.writerow(map(_as_text, cells))
    return table.getvalue()


def _cell(mark: Mark | None) -> str:
    if mark is None or mark["kind"] == UNFINISHED:
        return UNFINISHED if mark else ""
    return "yes" if is_pass(mark) else "no"


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running it as a formula."""
    cell = "".join(char if char >= " " else " " for char in cell)
    return f"'{cell}" if re.match(r"\s*[=+\-@＝＋－＠].", cell) else cell
