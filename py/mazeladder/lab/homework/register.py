"""Works out whose each file is, and which exercises it is to be marked on."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.homework.handing_in import Work
from mazeladder.messages import listed, tr


def assign(works: Sequence[Work], chosen: Sequence[str]) -> list[Work]:
    """With no exercises `chosen`, each file is marked on those that it says it answers."""
    in_class = chosen or exercises_of(works)
    names = _names_from_paths([work["file"] for work in works])
    assigned = []
    for work, name in zip(works, names, strict=True):
        answers, problem, is_code = work["answers"], work["problem"], not work["name"]
        if is_code and not problem and len(in_class) == 1:
            answers = {in_class[0]: work["code"]}  # The checker will say what is missing.
        elif is_code and not problem and not answers:
            wanted = (EXERCISES[key].check.defines for key in in_class or EXERCISES)
            problem = tr("It defines none of these: {names}.", names=listed(wanted))
        exercises = list(chosen or work["exercises"] or answers)
        assigned.append(
            work
            | {
                "name": work["name"] or name,
                "exercises": exercises,
                "answers": {key: answers[key] for key in exercises if key in answers},
                "problem": problem,
            }
        )
    return assigned


def exercises_of(works: Sequence[Work]) -> list[str]:
    return [key for key in EXERCISES if any(key in work["exercises"] for work in works)]


def by_pupil(works: Sequence[Work]) -> list[Work]:
    """A folder of .py files that each answer something else is one pupil's."""
    folders: dict[str | int, list[Work]] = {}
    for place, work in enumerate(works):
        inside = work["name"].rpartition("/")[0] if work["code"] else ""
        folders.setdefault(inside or place, []).append(work)
    pupils = []
    for folder, files in folders.items():
        answered = [key for work in files for key in work["answers"]]
        if isinstance(folder, int) or not answered or len(answered) > len(set(answered)):
            pupils += files
            continue
        together: Work = files[0] | {
            "name": folder,
            "file": listed(work["file"] for work in files),
            "exercises": exercises_of(files),
            "answers": {key: code for work in files for key, code in work["answers"].items()},
            "problem": "",
        }
        pupils.append(together)
    return sorted(pupils, key=lambda work: work["name"].casefold())


def _names_from_paths(paths: list[str]) -> list[str]:
    """Without the folders that all share, the extension, or what Moodle adds."""
    split = [PurePosixPath(path.replace("\\", "/")) for path in paths]
    levels = zip(*(path.parent.parts for path in split), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    names = ("/".join([*path.parent.parts[shared:], path.stem]) for path in split)
    return [re.sub(r"_\d+_assignsubmission_file_?", "", name).removesuffix(".py") for name in names]
