"""A part of the student's code that may be the mistake, and the means to change it."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

Around = tuple[Any, ...]  # the nodes that hold a node, innermost first
Suspicion = Iterator[tuple[str, Callable[[], object]]]  # each cause, with the way to mend it


def replace_node(parent: ast.AST, old: ast.AST, *new: ast.AST) -> None:
    for name, field in ast.iter_fields(parent):
        if field is old:
            setattr(parent, name, new[0])
        elif isinstance(field, list) and old in field:
            field[field.index(old) : field.index(old) + 1] = new


def expression(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body
