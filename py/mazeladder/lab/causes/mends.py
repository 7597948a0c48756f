"""Tries small changes to the student's code. One that makes it right has found the cause."""

import ast
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from itertools import islice, takewhile
from typing import Any, cast

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.messages import tr

# Given a node and those around it, innermost first, gives each cause with the way to mend it.
Suspicion = Iterator[tuple[str, Callable[[], object]]]
_LOOPS = (ast.For, ast.While)
_MOST_MENDS = 16


def mended_causes(evidence: Evidence) -> Iterator[str]:
    count = sum(1 for _ in islice(_suspicions(evidence.tree), _MOST_MENDS))
    for place in range(count):
        tree = deepcopy(evidence.tree)
        cause, mend = next(islice(_suspicions(tree), place, None))
        mend()
        if evidence.is_cured_by(ast.unparse(ast.fix_missing_locations(tree))):
            yield cause


def _suspicions(tree: ast.Module) -> Suspicion:
    for suspect in (_stack, _identity, _target_order, _moving_value, _early_exit):
        for node, around in _nodes(tree, ()):
            yield from suspect(node, around)


def _nodes(node: ast.AST, around: tuple[Any, ...]) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    yield node, around
    for child in ast.iter_child_nodes(node):
        yield from _nodes(child, (node, *around))


def _replace(parent: ast.AST, old: ast.AST, *new: ast.AST) -> None:
    for name, field in ast.iter_fields(parent):
        if field is old:
            setattr(parent, name, new[0])
        elif isinstance(field, list) and old in field:
            field[field.index(old) : field.index(old) + 1] = new


def _names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _stack(node: ast.AST, around: tuple[Any, ...]) -> Suspicion:
    match node:
        case ast.Call(ast.Attribute(owner, "pop"), [] | [ast.UnaryOp()]):
            cause = tr(
                "line {line} takes from the end that it adds to, which is a stack. A queue takes "
                "from the front.",
                line=node.lineno,
            )
            for front in ("pop(0)", "popleft()"):
                taken = ast.parse(f"({ast.unparse(owner)}).{front}", mode="eval").body
                yield cause, partial(_replace, around[0], node, taken)


def _identity(node: ast.AST, around: tuple[Any, ...]) -> Suspicion:
    match node:
        case ast.Compare(ops=[ast.Is() | ast.IsNot() as test], comparators=[other]):
            if ast.unparse(other) != "None":
                cause = tr(
                    "line {line} compares with “is”, but equal values need not be one object. "
                    "Use == or !=.",
                    line=node.lineno,
                )
                equal = ast.Eq() if isinstance(test, ast.Is) else ast.NotEq()
                yield cause, partial(_replace, node, test, equal)


def _target_order(node: ast.AST, around: tuple[Any, ...]) -> Suspicion:
    match node:
        case ast.Assign([ast.Name(name), ast.Subscript() as slot] as targets):
            orders = [targets]
        case ast.Assign(
            [ast.Tuple([ast.Name(name), ast.Subscript() as slot] as targets)], ast.Tuple(values)
        ):
            orders = [targets, values]
        case _:
            return
    cause = tr(
        "line {line} changes {name} before it writes {slot}, so it writes to the wrong slot. "
        "Python assigns from left to right.",
        line=node.lineno,
        name=name,
        slot=ast.unparse(slot),
    )
    yield cause, lambda: list(map(list.reverse, orders))


def _moving_value(node: ast.AST, around: tuple[Any, ...]) -> Suspicion:
    match node, around:
        case ast.Subscript() | ast.Call(), (ast.Compare(), ast.If(), ast.For() as loop, outer, *_):
            turning = _names_in(loop.target)
            if turning & _names_in(around[0]) and not turning & _names_in(node):
                cause = tr(
                    "line {line} compares with {value}, which changes during the loop. Keep its "
                    "first value in a variable, before the loop.",
                    line=around[0].lineno,
                    value=ast.unparse(node),
                )

                def keep_first_value() -> None:
                    _replace(around[0], node, ast.Name("first_value_"))
                    kept = ast.Assign([ast.Name("first_value_")], cast(ast.expr, node))
                    _replace(outer, loop, kept, loop)

                yield cause, keep_first_value


def _early_exit(node: ast.AST, around: tuple[Any, ...]) -> Suspicion:
    if isinstance(node, ast.Break):
        cause = tr(
            "the break at line {line} leaves its loop too soon, so the rest are never tried.",
            line=node.lineno,
        )
        yield cause, partial(_replace, around[0], node, ast.Continue())
    if isinstance(node, ast.Return):
        inside = list(takewhile(lambda outer: not isinstance(outer, ast.FunctionDef), around))
        if any(isinstance(outer, _LOOPS) for outer in inside):
            cause = tr(
                "the return at line {line} is inside a loop, and ends it too soon.",
                line=node.lineno,
            )

            def return_afterwards() -> None:
                _replace(around[0], node, ast.Pass())
                around[len(inside)].body.append(node)

            yield cause, return_afterwards
