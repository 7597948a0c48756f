"""The small changes that can be made to a function, each like a slip that a student makes."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple


class Change(NamedTuple):
    kind: str
    old: ast.stmt | ast.expr
    new: list[ast.stmt] | ast.expr


_COMPARISONS: dict[type[ast.cmpop], list[type[ast.cmpop]]] = {
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.LtE, ast.GtE, ast.Is],
    ast.NotEq: [ast.Lt, ast.Gt, ast.IsNot],
    ast.Is: [ast.Eq],
    ast.IsNot: [ast.NotEq],
}
_OPERATORS: dict[type[ast.operator], list[type[ast.operator]]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
}
_METHODS = {"popleft": "pop", "append": "appendleft", "appendleft": "append", "extend": "append"}
_FUNCTIONS = {"min": "max", "max": "min", "reversed": "list", "sorted": "list"}


def changes(function: ast.FunctionDef) -> Iterator[Change]:
    names = _local_names(function)
    for statement in function.body:
        for node in _walk(statement):
            if isinstance(node, ast.stmt):
                yield from _of_statement(node)
            elif isinstance(node, ast.expr):
                yield from _of_operator(node)
                yield from _of_value(node, names)
            if isinstance(node, ast.Call):
                yield from _of_call(node)
            if isinstance(node, ast.If | ast.While | ast.IfExp):
                yield Change("negated test", node.test, ast.UnaryOp(ast.Not(), node.test))


def _walk(node: ast.AST) -> Iterator[ast.AST]:
    """Leaves out docstrings and prints, since changing them changes no answer."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Expr(ast.Call(ast.Name("print"))):
            return
    yield node
    for child in ast.iter_child_nodes(node):
        yield from _walk(child)


def _local_names(function: ast.FunctionDef) -> list[str]:
    """In the order of the source, where names of one sort tend to be together."""
    found = [
        (node.lineno, node.col_offset, node.arg if isinstance(node, ast.arg) else node.id)
        for node in ast.walk(function)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    ]
    return list(dict.fromkeys(name for *_, name in sorted(found) if name not in ("self", "_")))


def _with(node: ast.stmt | ast.expr, **fields: object) -> ast.stmt | ast.expr:
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def _edit(kind: str, node: ast.stmt | ast.expr, **fields: object) -> Change:
    changed = _with(node, **fields)
    return Change(kind, node, [changed] if isinstance(changed, ast.stmt) else changed)


def _of_statement(node: ast.stmt) -> Iterator[Change]:
    match node:
        case ast.Break():
            yield Change("break or continue", node, [ast.Continue()])
        case ast.Continue():
            yield Change("break or continue", node, [ast.Break()])
        case ast.While(test, body):
            yield Change("if for while", node, [ast.If(test, body, [])])
        case ast.If(_, body, []):
            yield Change("dropped test", node, body)
        case ast.AugAssign(target, operator, value):
            yield Change("arithmetic", node, [ast.Assign([target], value, lineno=node.lineno)])
            for other in _OPERATORS.get(type(operator), []):
                yield _edit("arithmetic", node, op=other())
    # Dropping a name's only assignment would give nothing but a NameError.
    match node:
        case ast.Expr() | ast.AugAssign() | ast.If() | ast.Assign([ast.Subscript()]):
            yield Change("dropped statement", node, [ast.Pass()])
    if isinstance(node, ast.For | ast.While | ast.If):
        yield from _of_block(node)


def _of_block(node: ast.For | ast.While | ast.If) -> Iterator[Change]:
    body = node.body
    if len(body) > 1 and not node.orelse:
        shorter = copy(node)
        shorter.body = body[:-1]
        yield Change("indentation", node, [shorter, body[-1]])
    if not isinstance(node, ast.If):
        yield _edit("early exit", node, body=[*body, ast.Break()])
    for i in range(len(body) - 1):
        first, second = body[i : i + 2]
        yield _edit("swapped lines", node, body=[*body[:i], second, first, *body[i + 2 :]])
        if isinstance(first, ast.For | ast.While | ast.If):
            longer = _with(first, body=[*first.body, second])
            yield _edit("indentation", node, body=[*body[:i], longer, *body[i + 2 :]])
    if isinstance(node, ast.For):
        items = ast.Call(ast.Name("list"), [node.iter], [])
        for part in (ast.Slice(ast.Constant(1)), ast.Slice(None, ast.Constant(-1))):
            yield Change("skipped item", node.iter, ast.Subscript(items, part))


def _of_operator(node: ast.expr) -> Iterator[Change]:
    match node:
        case ast.Compare(_, operators):
            for i, old in enumerate(operators):
                for new in _COMPARISONS.get(type(old), []):
                    ops = [*operators[:i], new(), *operators[i + 1 :]]
                    yield _edit("comparison", node, ops=ops)
        case ast.BinOp(left, operator):
            yield Change("arithmetic", node, left)
            for other in _OPERATORS.get(type(operator), []):
                yield _edit("arithmetic", node, op=other())
        case ast.BoolOp(joiner, values):
            yield _edit("logic", node, op=ast.Or() if isinstance(joiner, ast.And) else ast.And())
            for i in range(len(values)):
                yield _edit("logic", node, values=values[:i] + values[i + 1 :])
    match node:
        case ast.Compare(value, [ast.IsNot()], [ast.Constant(None)]):
            yield Change("truth for None", node, value)
        case ast.Compare(value, [ast.Is()], [ast.Constant(None)]):
            yield Change("truth for None", node, ast.UnaryOp(ast.Not(), value))


def _of_value(node: ast.expr, names: list[str]) -> Iterator[Change]:
    match node:
        case ast.Constant(bool(value)):
            yield Change("constant", node, ast.Constant(not value))
        case ast.Constant(int(value)):
            for step in (-1, 1):
                yield Change("constant", node, ast.Constant(value + step))
        case ast.Name(name, ast.Load()) if name in names:
            place = names.index(name)
            for other in names[max(place - 1, 0) : place + 2]:
                if other != name:
                    yield Change("swapped name", node, ast.Name(other))
        case ast.Tuple([first, second], ast.Load()):
            yield _edit("swapped arguments", node, elts=[second, first])
        case ast.Subscript(_, ast.Name() as index, ast.Load()):
            yield Change("dropped step", node, index)


def _of_call(node: ast.Call) -> Iterator[Change]:
    match node:
        case ast.Call(ast.Attribute(_, "pop"), []):
            yield _edit("other call", node, args=[ast.Constant(0)])
        case ast.Call(ast.Attribute(_, "pop"), [ast.Constant(0)]):
            yield _edit("other call", node, args=[])
        case ast.Call(ast.Attribute(_, "heappop"), [heap]):
            yield Change("other call", node, ast.Call(ast.Attribute(heap, "pop"), [], []))
        case ast.Call(ast.Attribute(_, "find") | ast.Name("find" | "root" | "abs"), [*_, last]):
            yield Change("dropped step", node, last)
        case ast.Call(ast.Attribute(_, name) as method) if name in _METHODS:
            yield _edit("other call", method, attr=_METHODS[name])
        case ast.Call(ast.Name(name) as function) if name in _FUNCTIONS:
            yield Change("other call", function, ast.Name(_FUNCTIONS[name]))
        case ast.Call(ast.Name("range"), [*_, last]):
            for operator in (ast.Add(), ast.Sub()):
                yield Change("off by one", last, ast.BinOp(last, operator, ast.Constant(1)))
    if len(node.args) > 1:
        yield _edit("swapped arguments", node, args=[*node.args[:-2], *node.args[:-3:-1]])
