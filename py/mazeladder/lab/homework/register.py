"""Works out whose each file is, and which exercises it is to be marked on."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.homework.handing_in import Work
from mazeladder.messages import listed, tr


def by_file(works: Sequence[Work], exercise: str) -> list[Work]:
    """A row for each file, in order. The checker will say what is missing from a .py file."""
    return [
        _assigned(
            work | {"answers": {exercise: work["code"]}} if work["code"] else work, [exercise]
        )
        for work in _named(works)
    ]


def by_pupil(works: Sequence[Work], chosen: Sequence[str]) -> list[Work]:
    """With no exercises `chosen`, the homework files say which were set."""
    were_set = exercises_of([work for work in works if work["name"]])
    folders: dict[str | int, list[Work]] = {}
    for place, work in enumerate(_named(works)):
        folder = work["name"].rpartition("/")[0] if work["code"] else ""
        folders.setdefault(folder or place, []).append(work)
    pupils = []
    for key, files in folders.items():
        is_own = isinstance(key, str) and _is_one_pupils(files)
        for work in _together(str(key), files) if is_own else files:
            own = work["exercises"]
            if work["code"] or not own:
                own = [each for each in EXERCISES if each in (*own, *were_set)]
            pupils.append(_assigned(work, chosen or own, exercises_of(works)))
    return sorted(_without_copies(pupils), key=lambda work: work["name"].casefold())


def exercises_of(works: Sequence[Work]) -> list[str]:
    return [key for key in EXERCISES if any(key in work["exercises"] for work in works)]


def _assigned(work: Work, exercises: Sequence[str], in_class: Sequence[str] = ()) -> Work:
    answers, problem, wanted = work["answers"], work["problem"], exercises or in_class
    if not problem and not work["exercises"] and not answers:
        if len(wanted) == 1:
            exercises, answers = wanted, {wanted[0]: work["code"]}
        else:
            names = (EXERCISES[key].check.defines for key in wanted or EXERCISES)
            problem = tr("It defines none of these: {names}.", names=listed(names))
    answers = {key: answers[key] for key in exercises if key in answers}
    return work | {"exercises": list(exercises), "answers": answers, "problem": problem}


def _versions(files: Sequence[Work]) -> dict[str, list[Work]]:
    """The files by their latest exercise, since one may hold earlier answers as its helpers."""
    versions: dict[str, list[Work]] = {}
    for work in files:
        for latest in work["exercises"][-1:]:
            versions.setdefault(latest, []).append(work)
    return versions


def _is_one_pupils(files: Sequence[Work]) -> bool:
    """Each file answers something else, or is another version under the same name."""
    names = [{_original(work["name"]) for work in same} for same in _versions(files).values()]
    return bool(names) and all(len(different) == 1 for different in names)


def _together(folder: str, files: Sequence[Work]) -> Iterator[Work]:
    """A row for each version, as only the teacher can say which counts."""
    versions = _versions(files)
    for number in range(max(map(len, versions.values()))):
        taken = {key: same[min(number, len(same) - 1)] for key, same in versions.items()}
        helpers = {key: work["code"] for work in taken.values() for key in work["answers"]}
        yield next(iter(taken.values())) | {
            "name": folder,
            "file": listed(work["file"] for work in taken.values()),
            "exercises": exercises_of(files),
            "answers": helpers | {key: work["code"] for key, work in taken.items()},
        }


def _without_copies(pupils: Sequence[Work]) -> list[Work]:
    kept: dict[str, Work] = {}
    for work in sorted(pupils, key=lambda work: (len(work["name"]), len(work["file"]))):
        # Two unreadable files look alike, but may be two pupils'.
        marked = _original(work["name"]), work["exercises"], work["answers"], work["earlier"]
        same = work if work["problem"] else marked
        kept.setdefault(repr(same), work)
    return list(kept.values())


def _original(name: str) -> str:
    """Without what browsers and file managers add to a second file of one name."""
    return re.sub(r"(?: ?\(\d+\)|(?: -)? [Cc]opy(?: \d+)?)+$", "", name)


def _named(works: Sequence[Work]) -> list[Work]:
    """By path, without the folders that all share, the extension, or what Moodle adds."""
    paths = [PurePosixPath(work["file"].replace("\\", "/")) for work in works]
    folders = [path.parent.parts for path in paths]
    # Late files come loose, beside a class's folder. So may one pupil's folder, which must stay.
    inside = [
        work | {"name": str(path.with_suffix(""))}
        for work, path in zip(works, paths, strict=True)
        if path.parent.parts
    ]
    if not _is_one_pupils(inside):
        folders = list(filter(None, folders))
    shared = len(list(takewhile(lambda level: len(set(level)) == 1, zip(*folders, strict=False))))
    named = []
    for work, path in zip(works, paths, strict=True):
        name = "/".join([*path.parent.parts[shared:], path.stem])
        name = re.sub(r"_\d+_assignsubmission_file_?", "", name).removesuffix(".py")
        named.append(work | {"name": work["name"] or name})
    return named
