"""Known mistakes in `build_maze`. One is named if the code removes the very walls that it would."""

from collections.abc import Iterator

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.causes.mends import mended_causes
from mazeladder.lab.exercises.grids import Size, pairs_in
from mazeladder.lab.exercises.maze.check import shuffle
from mazeladder.lab.exercises.maze.programs import BUGS, JOINED_SET, WORKING
from mazeladder.messages import Lazy

_LINK = "parent[find(b)] = find(a)"
_LINKS = (_LINK, "parent[find(a)] = find(b)")
_PARENTS = Lazy(
    "it compares the cells' parents. It must follow them all the way up, and compare roots."
)
_CELL_LINKED = Lazy("it links a cell itself rather than its root, which splits a set.")
_ROOTS_GIVEN = Lazy("it gives the two roots, not the wall's own two cells.")
_GIVING_ROOTS = WORKING.replace("removed.append((a, b))", "pass").replace(
    _LINK, f"removed.append((find(a), find(b))); {_LINK}"
)
_MISTAKES = (
    (
        JOINED_SET,
        Lazy(
            "a wall falls only if one of its cells has not yet been “joined” to anything. Two "
            "cells can both have been joined to something, and still not to each other."
        ),
    ),
    *((WORKING.replace(*BUGS[1]).replace(_LINK, link), _PARENTS) for link in _LINKS),
    *(
        (WORKING.replace(_LINK, f"parent[{cell}] = {above}"), _CELL_LINKED)
        for cell, above in (("b", "find(a)"), ("a", "find(b)"), ("b", "a"), ("a", "b"))
    ),
    *((_GIVING_ROOTS.replace(_LINK, link), _ROOTS_GIVEN) for link in _LINKS),
    (
        WORKING.replace(*BUGS[2]),
        Lazy(
            "every wall falls. None may fall before asking whether its cells are joined, and "
            "each that falls must join their sets."
        ),
    ),
    (
        WORKING.replace(*BUGS[3]),
        Lazy(
            "it stops when the entrance meets the exit. It must go on until every cell is joined."
        ),
    ),
    (
        WORKING.replace("return removed", "return set(walls) - set(removed)"),
        Lazy("it gives the walls that stay, not the ones to remove."),
    ),
)
_PROBES = [shuffle(Size(5, 6), seed) for seed in range(3)]


def causes(evidence: Evidence) -> Iterator[str]:
    for source, cause in _MISTAKES:
        if evidence.behaves_like(source, _PROBES, lambda answer: sorted(pairs_in(answer))):
            yield str(cause)
    yield from mended_causes(evidence)
