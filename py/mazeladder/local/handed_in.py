"""Finds and reads the files that are to be checked: by name, by folder or by pattern."""

import glob
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from mazeladder.errors import InputError, quoted
from mazeladder.files import read_user_file
from mazeladder.lab.homework.handing_in import (
    Work,
    check_count,
    is_clutter,
    is_work,
    read_work,
    unreadable_work,
)
from mazeladder.local.request import Request
from mazeladder.messages import tr


def read_all(arguments: Sequence[str], request: Request) -> list[Work]:
    """All are read first, so that a mistyped name is refused before any code is run."""
    works: list[Work] = []
    for argument in arguments:
        before = len(works)
        for work in _works_named(argument, request):
            works.append(work)
            check_count(len(works))
        if len(works) == before:
            raise InputError(
                tr("There is no .py file or homework file in {place}.", place=quoted(argument, 200))
            )
    return works


def _works_named(argument: str, request: Request) -> Iterator[Work]:
    # Windows' shells leave a pattern as it is. A real file's name may look like one.
    if glob.has_magic(argument) and not os.path.lexists(argument):
        for path in sorted(glob.glob(os.path.expanduser(argument), recursive=True)):  # noqa: PTH111, PTH207
            if not Path(path).is_dir():
                yield from _if_work(Path(path), request)
            elif "**" not in argument:
                yield from _works_in(Path(path), request)
    elif os.path.isdir(argument):  # noqa: PTH112
        yield from _works_in(Path(argument), request)
    else:
        yield read_work(argument, read_user_file(argument))


def _works_in(folder: Path, request: Request) -> Iterator[Work]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not is_clutter(path.relative_to(folder).as_posix()):
            yield from _if_work(path, request)


def _if_work(path: Path, request: Request) -> Iterator[Work]:
    try:
        work = read_work(str(path), read_user_file(str(path)))
    except InputError as error:
        work = unreadable_work(str(path), error)
    if is_work(work):
        yield work
    else:
        request.say(
            tr(
                "Left out {file}: it is not a .py file or a homework file.",
                file=quoted(str(path), 200),
            )
        )
