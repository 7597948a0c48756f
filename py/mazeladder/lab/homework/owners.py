"""Works out whose each file is, from its name and its folder."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from mazeladder.lab.homework.handing_in import Work, exercises_of
from mazeladder.messages import listed


def with_names(works: Sequence[Work]) -> list[Work]:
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


def with_folders_joined(works: Sequence[Work]) -> Iterator[Work]:
    """The .py files in a pupil's own folder become one piece of work."""
    folders: dict[str | int, list[Work]] = {}
    for place, work in enumerate(works):
        folder = work["name"].rpartition("/")[0] if work["code"] else ""
        folders.setdefault(folder or place, []).append(work)
    for key, files in folders.items():
        if isinstance(key, str) and _is_one_pupils(files):
            yield from _together(key, files)
        else:
            yield from files


def without_copies(pupils: Sequence[Work]) -> list[Work]:
    kept: dict[str, Work] = {}
    for work in sorted(pupils, key=lambda work: (len(work["name"]), len(work["file"]))):
        # Two unreadable files look alike, but may be two pupils'.
        marked = work["exercises"], work["answers"], work["earlier"]
        same = work if work["problem"] else (_original(work["name"]), work["saved"], marked)
        kept.setdefault(repr(same), work)
    return list(kept.values())


def namesakes(pupils: Sequence[Work]) -> list[list[int]]:
    """Rows that share a name. Only the teacher knows if they are one pupil's, or two pupils'."""
    rows: dict[str, list[int]] = {}
    for row, work in enumerate(pupils):
        rows.setdefault(_original(work["name"]).casefold(), []).append(row)
    return [same for same in rows.values() if len(same) > 1]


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
            "dated": max(work["dated"] for work in taken.values()),
            "exercises": exercises_of(files),
            "answers": helpers | {key: work["code"] for key, work in taken.items()},
        }


def _original(name: str) -> str:
    """Without what browsers and file managers add to a second file of one name."""
    return re.sub(r"(?: ?\(\d+\)|(?: -)? [Cc]opy(?: \d+)?)+$", "", name)
