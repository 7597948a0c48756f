"""Tries small changes to the student's code. One that makes it right has found the cause."""

import ast
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from itertools import islice

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.causes.logic_slips import LOGIC_SLIPS
from mazeladder.lab.causes.python_slips import PYTHON_SLIPS
from mazeladder.lab.causes.suspicion import Around, Suspicion

Slip = Callable[[ast.AST, Around], Suspicion]
_USUAL_SLIPS = (*PYTHON_SLIPS, *LOGIC_SLIPS)
_MOST_MENDS = 24


def mended_causes(evidence: Evidence, slips: Sequence[Slip] = _USUAL_SLIPS) -> Iterator[str]:
    count = sum(1 for _ in islice(_suspicions(evidence.tree, slips), _MOST_MENDS))
    for place in range(count):
        tree = deepcopy(evidence.tree)
        cause, mend = next(islice(_suspicions(tree, slips), place, None))
        mend()
        if evidence.is_cured_by(ast.unparse(ast.fix_missing_locations(tree))):
            yield cause


def _suspicions(tree: ast.Module, slips: Sequence[Slip]) -> Suspicion:
    for suspect in slips:
        for node, around in _nodes(tree, ()):
            yield from suspect(node, around)


def _nodes(node: ast.AST, around: Around) -> Iterator[tuple[ast.AST, Around]]:
    yield node, around
    for child in ast.iter_child_nodes(node):
        yield from _nodes(child, (node, *around))
