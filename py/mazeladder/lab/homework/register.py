"""Lists a class's work, with the exercises that each row is to be marked on."""

from collections.abc import Sequence

from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.homework.handing_in import Work, exercises_of
from mazeladder.lab.homework.owners import with_folders_joined, with_names, without_copies
from mazeladder.messages import listed, tr


def by_file(works: Sequence[Work], exercise: str) -> list[Work]:
    """A row for each file, in order. The checker will say what is missing from a .py file."""
    return [
        _assigned(
            work | {"answers": {exercise: work["code"]}} if work["code"] else work, [exercise]
        )
        for work in with_names(works)
    ]


def by_pupil(works: Sequence[Work], chosen: Sequence[str]) -> list[Work]:
    """With no exercises `chosen`, the homework files say which were set."""
    in_class = exercises_of(works)
    were_set = exercises_of([work for work in works if work["name"]])
    pupils = []
    for work in with_folders_joined(with_names(works)):
        own = work["exercises"]
        if work["code"] or not own:
            own = [key for key in EXERCISES if key in (*own, *were_set)]
        pupils.append(_assigned(work, chosen or own, in_class))
    return sorted(without_copies(pupils), key=lambda work: work["name"].casefold())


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
