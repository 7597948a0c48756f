"""Places where a loop or a search may take the wrong turn."""

import ast
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import Any, cast

from mazeladder.lab.causes.suspicion import Around, Suspicion, expression, replace_node
from mazeladder.messages import tr

_LOOPS = (ast.For, ast.While)


def _names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _stack(node: ast.AST, around: Around) -> Suspicion:
    match node:
        case ast.Call(ast.Attribute(owner, "pop"), [] | [ast.UnaryOp()]):
            cause = tr(
                "line {line} takes from the end that it adds to, which is a stack. A queue takes "
                "from the front.",
                line=node.lineno,
            )
            for front in ("pop(0)", "popleft()"):
                taken = expression(f"({ast.unparse(owner)}).{front}")
                yield cause, partial(replace_node, around[0], node, taken)


def _moving_value(node: ast.AST, around: Around) -> Suspicion:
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
                    replace_node(around[0], node, ast.Name("first_value_"))
                    kept = ast.Assign([ast.Name("first_value_")], cast(ast.expr, node))
                    replace_node(outer, loop, kept, loop)

                yield cause, keep_first_value


def _early_exit(node: ast.AST, around: Around) -> Suspicion:
    if isinstance(node, ast.Break):
        cause = tr(
            "the break at line {line} leaves its loop too soon, so the rest are never tried.",
            line=node.lineno,
        )
        yield cause, partial(replace_node, around[0], node, ast.Continue())
    if isinstance(node, ast.Return):
        inside = list(takewhile(lambda outer: not isinstance(outer, ast.FunctionDef), around))
        if any(isinstance(outer, _LOOPS) for outer in inside):
            cause = tr(
                "the return at line {line} is inside a loop, and ends it too soon.",
                line=node.lineno,
            )

            def return_afterwards() -> None:
                replace_node(around[0], node, ast.Pass())
                around[len(inside)].body.append(node)

            yield cause, return_afterwards


def _noted_in_a_loop(node: ast.AST, around: Around) -> Iterator[tuple[Any, ...]]:
    """The loop and the three names of a line such as `came_from[near] = cell`."""
    match node, [outer for outer in around if isinstance(outer, ast.For)]:
        case (
            ast.Assign([ast.Subscript(ast.Name(table), ast.Name() as key)], ast.Name() as value),
            [ast.For(ast.Name()) as loop, *_],
        ):
            yield loop, table, key, value


def _backward_trail(node: ast.AST, around: Around) -> Suspicion:
    def swap(key: ast.Name, value: ast.Name) -> None:
        key.id, value.id = value.id, key.id

    for loop, _, key, value in _noted_in_a_loop(node, around):
        if loop.target.id == value.id:
            cause = tr(
                "line {line} is the wrong way round. It must note where {value} came from.",
                line=key.lineno,
                value=value.id,
            )
            yield cause, partial(swap, key, value)


def overwritten_trail(node: ast.AST, around: Around) -> Suspicion:
    """Not for every failure: skipping most of a loop can also step round an error inside it."""
    for loop, table, key, _ in _noted_in_a_loop(node, around):
        if loop.target.id == key.id:
            cause = tr(
                "line {line} writes over {table}[{key}] when that place is reached again. Skip "
                "any place that is already in {table}.",
                line=key.lineno,
                table=table,
                key=key.id,
            )
            skip = ast.If(expression(f"{key.id} in {table}"), [ast.Continue()], [])
            yield cause, partial(loop.body.insert, 0, skip)


def _either_or(node: ast.AST, around: Around) -> Suspicion:
    match node:
        case ast.If(orelse=[ast.If() as second]) if second.col_offset == node.col_offset:
            cause = tr(
                "the elif at line {line} is skipped when the test above it holds. Both must be "
                "tried, so use if.",
                line=second.lineno,
            )
            first = ast.If(node.test, node.body, [])
            yield cause, partial(replace_node, around[0], node, first, second)


LOGIC_SLIPS = (_stack, _moving_value, _early_exit, _backward_trail, _either_or)
