"""Watches the student's trees while they go wrong."""

import ast
from collections.abc import Iterator
from itertools import islice, pairwise

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.causes.mends import mended_causes
from mazeladder.lab.exercises.union_find.check import Calls, same_sets
from mazeladder.lab.exercises.union_find.forests import (
    NO_PARENT,
    as_parents,
    choose_table,
    roots_of,
    tables_in,
)
from mazeladder.lab.trial import NO_ANSWER, RUNAWAYS
from mazeladder.messages import tr

_MOST_WATCHED = 64


def causes(evidence: Evidence) -> Iterator[str]:
    yield from mended_causes(evidence)
    size, kind = evidence.case.size, evidence.finding.kind
    if size > _MOST_WATCHED or not evidence.seen or kind in ("error", "wrong-type"):
        return
    watched = evidence.watch(lambda _, seen: tables_in(seen[0], size) if seen else None)
    history = [sighting for sighting in watched if sighting.seen is not None]
    answer = None if evidence.answer is NO_ANSWER else evidence.answer
    key = choose_table([sighting.seen for sighting in history], evidence.seen[0], answer, False)
    if not key or any(key not in sighting.seen for sighting in history):
        return
    first, last = history[0].seen[key], history[-1].seen[key]
    roots = roots_of(last)
    if kind in RUNAWAYS:
        looped = (before for before, after in pairwise(history) if _has_own_parent(after.seen[key]))
        if (
            NO_PARENT in first
            and _joins_twice(evidence.case)
            and any(at.frame.f_code.co_name == "union" for at in islice(looped, 1))
        ):
            yield tr(
                "a root is joined to itself, so find never ends. If both roots are the same, "
                "union must do nothing."
            )
        elif not roots:
            yield tr(
                "some elements point at each other, so find goes round and never meets a root."
            )
    elif all(sighting.seen[key] == first for sighting in history):
        if kind == "not-joined":
            yield tr("in this run, union changes no parent.")
    elif roots and same_sets(roots, evidence.case.names()):
        if answer == as_parents(last):
            yield tr("find goes up only one level, not all the way to the root.")
        elif answer == list(range(size)):
            yield tr("the trees are right, but find gives back what it was given.")
        else:
            yield tr("the trees are right, but find does not give their roots.")
    else:
        for before, after in pairwise(history):
            if _cuts_a_branch(before.seen[key], after.seen[key]):
                yield from _why_cut(evidence, before.line, before.frame.f_code.co_name)
                return


def _joins_twice(case: Calls) -> bool:
    unions = sum(len(call) == 2 for call in case.calls)
    return unions > case.size - len(set(case.names()))


def _has_own_parent(pointers: list[int]) -> bool:
    return any(up == item for item, up in enumerate(pointers))


def _cuts_a_branch(before: list[int], after: list[int]) -> bool:
    old, new = roots_of(before), roots_of(after)
    return bool(old and new and any(new[item] != new[root] for item, root in enumerate(old)))


def _why_cut(evidence: Evidence, line: int, function: str) -> Iterator[str]:
    # Code that relabels a whole set in a loop cuts it apart on the way, and may be right to.
    is_in_a_loop = any(
        isinstance(node, ast.For | ast.While) and node.lineno <= line <= (node.end_lineno or 0)
        for node in ast.walk(evidence.tree)
    )
    if function == "find":
        yield tr("at line {line}, find cuts an element off from its own root.", line=line)
    elif function == "union" and not is_in_a_loop:
        yield tr(
            "line {line} changes the parent of an element that is not a root, and so cuts it "
            "from its tree. union must link one root to the other.",
            line=line,
        )
