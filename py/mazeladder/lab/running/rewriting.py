"""Compiles a student's code with calls to the meter put in. Its line numbers stay as they were."""

import __future__

import ast
import warnings
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

# Code that uses one of these may be waiting for something that a check cannot give it.
_OUTSIDE = {"input", "stdin", "argv", "open", "argparse", "fileinput", "environ", "read_text"}
_DEFINITIONS = (
    ast.FunctionDef,
    ast.ClassDef,
    ast.Import,
    ast.ImportFrom,
    ast.Assign,
    ast.AnnAssign,
)


class Statement(NamedTuple):
    code: CodeType
    is_definition: bool


class Compiled(NamedTuple):
    statements: list[Statement]  # apart, so that one can fail and the rest still run
    reads_outside: bool
    guard_line: int | None  # of `if __name__ == "__main__":`


def parse(source: str, file_name: str = "") -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        compile(source, file_name, "exec", dont_inherit=True)  # It finds more than parsing does.
        return ast.parse(source, file_name)


@lru_cache(maxsize=8)
def compile_metered(source: str, file_name: str) -> Compiled:
    tree = parse(source, file_name)
    names = {
        getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "attr", "name")
    }
    guards = (
        node.lineno
        for node in tree.body
        if isinstance(node, ast.If) and "'__main__'" in ast.unparse(node.test)
    )
    guard_line = next(guards, None)
    statements = [
        Statement(_compile(node, file_name), isinstance(node, _DEFINITIONS))
        for node in _Metering().visit(tree).body
    ]
    return Compiled(statements, not _OUTSIDE.isdisjoint(names), guard_line)


def _compile(statement: ast.stmt, file_name: str) -> CodeType:
    # The newest Pythons do not work out annotations. This makes the older ones agree.
    flags = __future__.annotations.compiler_flag
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(ast.Module([statement], []), file_name, "exec", flags, True)
    return code


def _call(name: str, beside: Any, *arguments: ast.expr) -> ast.Call:
    place = _place(beside)
    return ast.Call(ast.Name(name, ast.Load(), **place), list(arguments), [], **place)


def _place(node: Any) -> dict[str, Any]:
    return {"lineno": node.lineno, "end_lineno": node.lineno, "col_offset": 0, "end_col_offset": 0}


class _Metering(ast.NodeTransformer):
    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.pattern):
            return node  # It looks like an expression, but cannot hold a call.
        self.generic_visit(node)
        match node:
            case ast.For() | ast.While():
                node.body.insert(0, ast.Expr(_call("__step__", node), **_place(node)))
            case ast.comprehension():
                counted = _call("__step__", node.iter)
                node.ifs.insert(0, ast.UnaryOp(ast.Not(), counted, **_place(counted)))
            case ast.FunctionDef():
                at = int(ast.get_docstring(node) is not None)
                first = node.body[min(at, len(node.body) - 1)]
                node.body.insert(at, ast.Expr(_call("__enter__", first), **_place(first)))
            case ast.Lambda():
                both = [_call("__enter__", node.body), node.body]
                node.body = ast.BoolOp(ast.Or(), both, **_place(node.body))
            case ast.Set(items):
                return _call("__set__", node, ast.List(items, ast.Load(), **_place(node)))
            case ast.SetComp(item, loops):
                return _call("__set__", node, ast.ListComp(item, loops, **_place(node)))
            case _ if _may_copy(node):
                return _call("__made__", node, node)
        return node


def _may_copy(node: ast.AST) -> bool:
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant(int())):
            return False
        case ast.Call() | ast.BinOp() | ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
            return True
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()):
            return any(isinstance(item, ast.Starred) for item in items)
    return False
