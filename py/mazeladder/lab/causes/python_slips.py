"""Places where Python may not do what a beginner expects."""

import ast
from functools import partial

from mazeladder.lab.causes.suspicion import Around, Suspicion, expression, replace_node
from mazeladder.messages import tr


def _identity(node: ast.AST, around: Around) -> Suspicion:
    match node:
        case ast.Compare(ops=[ast.Is() | ast.IsNot() as test], comparators=[other]):
            if ast.unparse(other) != "None":
                cause = tr(
                    "line {line} compares with “is”, but equal values need not be one object. "
                    "Use == or !=.",
                    line=node.lineno,
                )
                equal = ast.Eq() if isinstance(test, ast.Is) else ast.NotEq()
                yield cause, partial(replace_node, node, test, equal)


def _target_order(node: ast.AST, around: Around) -> Suspicion:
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


def _using_none(node: ast.AST, around: Around) -> Suspicion:
    match node, around:
        case _, (ast.Expr(), *_):
            return
        case ast.Call(ast.Attribute(owner, "reverse" | "sort" | "append" as method)), _:
            meant = f"({ast.unparse(node)}) or ({ast.unparse(owner)})"
        case ast.Call(ast.Attribute(owner, "union" as method), [a, b]), _:
            sets, first, second = map(ast.unparse, (owner, a, b))
            meant = f"{sets}.find({first}) != {sets}.find({second}) and {ast.unparse(node)} is None"
        case _:
            return
    cause = tr(
        "line {line} uses what {method}() gives back, but that is None.",
        line=owner.lineno,
        method=method,
    )
    yield cause, partial(replace_node, around[0], node, expression(meant))


def _unbracketed_pairs(node: ast.AST, around: Around) -> Suspicion:
    if not isinstance(node, ast.FunctionDef):
        return
    calls = [
        call
        for call in ast.walk(node)
        if isinstance(call, ast.Call)
        and getattr(call.func, "attr", "") == "append"
        and len(call.args) == 2
    ]

    def add_brackets() -> None:
        for call in calls:
            call.args = [ast.Tuple(call.args)]

    if calls:
        cause = tr(
            "at line {line}, append takes one thing. A pair needs brackets of its own: "
            "append((a, b)).",
            line=min(call.lineno for call in calls),
        )
        yield cause, add_brackets


def _missing_self(node: ast.AST, around: Around) -> Suspicion:
    if not isinstance(node, ast.FunctionDef) or not isinstance(around[0], ast.ClassDef):
        return
    members = {part.name for part in around[0].body if isinstance(part, ast.FunctionDef)}
    members |= {part.attr for part in ast.walk(around[0]) if isinstance(part, ast.Attribute)}
    members -= {argument.arg for argument in node.args.args}

    def add_self(name: str) -> None:
        for outer in list(ast.walk(node)):
            for part in list(ast.iter_child_nodes(outer)):
                if isinstance(part, ast.Name) and part.id == name:
                    replace_node(outer, part, expression(f"self.{name}"))

    names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
    for name in sorted(members & {part.id for part in names}):
        cause = tr(
            "line {line} says {name}. Inside a class, that must be self.{name}.",
            line=min(part.lineno for part in names if part.id == name),
            name=name,
        )
        yield cause, partial(add_self, name)


def _false_zero(node: ast.AST, around: Around) -> Suspicion:
    match node:
        case ast.While(ast.Name() | ast.Subscript() as test) | ast.If(ast.Name() as test):
            cause = tr(
                "line {line} asks whether {value} is true, but 0 and empty things count as false. "
                "Write {value} is not None.",
                line=test.lineno,
                value=ast.unparse(test),
            )
            meant = expression(f"{ast.unparse(test)} is not None")
            yield cause, partial(replace_node, node, test, meant)


PYTHON_SLIPS = (
    _identity,
    _target_order,
    _using_none,
    _unbracketed_pairs,
    _missing_self,
    _false_zero,
)
