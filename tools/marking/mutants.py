"""Derives mutants from the right programs. The same seed gives the same sample."""

import ast
import difflib
import hashlib
import warnings
from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from itertools import chain, islice, zip_longest
from textwrap import dedent
from typing import Any, TypeVar

from tools.marking.mutations import Change, changes
from tools.marking.programs import EXERCISE_NAMES, Program, written_programs

T = TypeVar("T")


def sample_mutants(count: int, seed: int) -> list[Program]:
    """Exercises take turns, and so do kinds of change, or swapped names would crowd out the rest.

    A smaller sample is the start of a larger one.
    """
    programs = written_programs("right")
    return list(
        islice(
            _in_turns(
                [
                    _mutants([program for program in programs if program.exercise == name], seed)
                    for name in EXERCISE_NAMES
                ]
            ),
            count,
        )
    )


def _in_turns(streams: list[Iterator[T]]) -> Iterator[T]:
    return (item for item in chain.from_iterable(zip_longest(*streams)) if item is not None)


def _mutants(programs: list[Program], seed: int) -> Iterator[Program]:
    # Ordering by a hash, not by a shuffle, keeps most of a sample when a program is added.
    kinds: dict[str, dict[str, tuple[Program, ast.Module, Change]]] = defaultdict(dict)
    for program in programs:
        tree = ast.parse(program.source)
        for i, change in enumerate(chain.from_iterable(map(changes, _functions(tree)))):
            kinds[change.kind][_digest(f"{seed} {program.name} {i}")] = program, tree, change
    seen = set()
    for program, tree, change in _in_turns(
        [map(found.__getitem__, sorted(found)) for _, found in sorted(kinds.items())]
    ):
        before, after = ast.unparse(tree) + "\n", ast.unparse(_changed(tree, change)) + "\n"
        if after != before and after not in seen and _compiles(after):
            seen.add(after)
            stem = f"{program.stem}_{_digest(after)[:6]}"
            cause = f"{change.kind}: {_difference(before, after)}"
            yield Program(program.exercise, "mutants", stem, after, cause)


def _functions(parent: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    """Leaves out drivers and tests, which no answer depends on."""
    for node in parent.body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node)
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith(("main", "test")):
            yield node


def _changed(node: Any, change: Change) -> Any:
    """A copy of the tree, with the change made."""
    if node is change.old:
        return change.new
    if isinstance(node, list):
        items = [_changed(item, change) for item in node]
        return [part for item in items for part in (item if isinstance(item, list) else [item])]
    if isinstance(node, ast.AST):
        node = copy(node)
        vars(node).update({name: _changed(value, change) for name, value in ast.iter_fields(node)})
    return node


def _compiles(source: str) -> bool:
    with warnings.catch_warnings(action="ignore"):
        try:
            compile(source, "mutant", "exec")
        except SyntaxError:
            return False
    return True


def _difference(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
    changed = [line for line in islice(lines, 2, None) if line[0] != "@" and line[1:]]
    # Indentation that differs is kept, since it may be the whole change.
    texts = dedent("\n".join(line[1:] for line in changed)).splitlines()
    return "  ".join(f"{line[0]}`{text}`" for line, text in zip(changed, texts, strict=True))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
