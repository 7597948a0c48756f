"""Homework files and the class's table. Nobody's code is run here."""

from collections.abc import Mapping
from typing import TypedDict

from mazeladder.bridge.calls import UserFile, call
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.lab.finding import KINDS
from mazeladder.lab.homework import handing_in, marks, owners, register
from mazeladder.lab.homework.handing_in import Work
from mazeladder.lab.homework.marks import Marked, Mistake
from mazeladder.lab.source import check_length
from mazeladder.links.link import write_link


@call
def link_for(exercises: list[str]) -> str:
    return write_link("lab", {"homework": ",".join(exercises)})


@call
def write(
    name: str,
    exercises: list[str],
    answers: Mapping[str, str],
    earlier: Mapping[str, str],
    saved: str,
) -> str:
    return handing_in.write_homework(name, exercises, answers, earlier, saved)


@call
def worth_reading(paths: list[str]) -> list[bool]:
    worth = [not handing_in.is_clutter(path) for path in paths]
    handing_in.check_count(sum(worth))
    return worth


@call
def read(file: UserFile, path: str) -> Work | None:
    """None for a file that is nobody's answer."""
    try:
        work = handing_in.read_work(path, read_user_file(file, has_name=False))
        for code in (work["code"], *work["answers"].values()):
            check_length(code.encode())
    except InputError as error:
        work = handing_in.unreadable_work(path, error)
    return work if handing_in.is_work(work) else None


class ClassList(TypedDict):
    exercises: list[str]
    pupils: list[Work]
    namesakes: list[list[int]]  # rows that share a name
    kinds: dict[str, str]  # what each kind of finding is called


@call
def arrange(works: list[Work], chosen: list[str]) -> ClassList:
    pupils = register.by_pupil(works, chosen)
    exercises = chosen or handing_in.exercises_of(pupils)
    return {
        "exercises": exercises,
        "pupils": pupils,
        "namesakes": owners.namesakes(pupils),
        "kinds": {kind: str(KINDS[kind]) for kind in KINDS},
    }


class Summary(TypedDict):
    mistakes: list[Mistake]
    csv: str


@call
def summarise(rows: list[Marked]) -> Summary:
    return {"mistakes": marks.commonest_mistakes(rows), "csv": marks.as_csv(rows)}
