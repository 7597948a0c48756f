"""Mistakes that a search through a maze and a search through words share."""

from collections.abc import Callable, Iterator
from typing import Any

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.causes.general import why_unused
from mazeladder.lab.causes.logic_slips import overwritten_trail
from mazeladder.lab.causes.mends import mended_causes
from mazeladder.lab.trial import RUNAWAYS
from mazeladder.messages import tr

# Whether all that the code asked about could have been reached from these places.
IsExplained = Callable[[list[Any]], bool]


def path_causes(evidence: Evidence, is_explained: IsExplained) -> Iterator[str]:
    kind, answer = evidence.finding.kind, evidence.answer
    start, end, neighbors = evidence.case.question()
    yield from why_unused(evidence, 0)
    if kind == "empty-queue":
        yield tr(
            "it takes from {name}, which is an empty queue by then. Loop only while the queue "
            "holds something, then return None.",
            name=evidence.finding.was_empty,
        )
    if kind in RUNAWAYS:
        found = evidence.attempt(evidence.case._replace(forgets=True)).finding
        if not found or found.kind in ("missed-path", "not-shortest", "empty-queue"):
            yield tr(
                "the search comes back to where it has been, again and again. Some places are "
                "never marked as visited, or the mark is never tested."
            )
    if kind == "invented-path" and answer == []:
        yield tr("when there is no way it must return None, not an empty list.")
    yield from mended_causes(evidence)
    if kind in (*RUNAWAYS, "not-shortest"):
        yield from mended_causes(evidence, [overwritten_trail])
    if kind == "wrong-ends":
        if _is_right_once(evidence, lambda path, _: path[::-1]):
            yield tr("it was traced back and not reversed.")
        if _is_right_once(evidence, _with_both_ends):
            yield tr("an end is left off.")
    if kind == "visit-order" and _is_order_of_visits(answer, neighbors):
        yield tr(
            "that is the order of visits, dead ends and all. Remember where each one came from, "
            "and trace back from the end."
        )
    origins = ([start], [end], [start, end])
    if kind == "not-shortest" and list(map(is_explained, origins)) == [False, False, True]:
        yield tr(
            "it searches from both ends, where the first meeting need not be on a shortest "
            "way. Finish the whole ring before choosing."
        )


def _is_right_once(evidence: Evidence, mend: Callable[[list[Any], Any], list[Any]]) -> bool:
    """On the example too, since a very short path can be mended by luck."""
    for case in (evidence.case, evidence.check.example()):
        path = evidence.attempt(case).answer
        if not isinstance(path, list) or evidence.check.judge(case, mend(path, case)):
            return False
    return True


def _with_both_ends(path: list[Any], case: Any) -> list[Any]:
    return [case.start, *(place for place in path if place not in (case.start, case.end)), case.end]


def _is_order_of_visits(answer: list[Any], neighbors: Callable[[Any], Any]) -> bool:
    reached = {answer[0]}
    for place in answer:
        if place not in reached:
            return False
        reached.update(neighbors(place))
    return len(set(answer)) == len(answer)
