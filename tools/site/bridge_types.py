"""The bridge's annotations, as TypeScript types."""

import json
from collections.abc import Callable, Generator, Mapping, Sequence
from importlib import import_module
from inspect import Parameter, signature
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from mazeladder import bridge
from mazeladder.bridge.calls import CALLS

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def bridge_types() -> str:
    """The namespace `Py`: an interface for each TypedDict, and `Calls` for the functions."""
    for module in iter_modules(bridge.__path__):
        import_module(f"{bridge.__name__}.{module.name}")
    writer = _Writer()
    calls = {json.dumps(name): writer.call(function) for name, function in sorted(CALLS.items())}
    interfaces = writer.interfaces | {"Calls": _object(calls, "\n  ")}
    lines = [f"interface {name} {members}" for name, members in interfaces.items()]
    return "\n".join(["// Written by the build.", "declare namespace Py {", *lines, "}\n"])


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, Any] = {}

    def call(self, function: Callable[..., object]) -> str:
        hints = _hints(function)
        arguments = {
            name + "?" * (parameter.default is not Parameter.empty): self.type(hints[name])
            for name, parameter in signature(function).parameters.items()
        }
        args = _object(arguments) if arguments else "Record<string, never>"
        return _object({"args": args, "reply": self.type(hints["return"])})

    def type(self, hint: Any) -> str:
        """Anything that it does not know, such as Any, fails the build."""
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return str(parts[1])
        if origin is Generator:  # A job's reply is what it returns.
            return self.type(parts[2])
        if origin is NotRequired:
            return self.type(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type, parts))
        if origin in (list, Sequence):
            return f"Array<{self.type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<{', '.join(map(self.type, parts))}>"
        if is_typeddict(hint):
            return self._interface(hint)
        if hint not in _PLAIN:
            raise TypeError(f"The page cannot be sent, or send, a {hint}.")
        return _PLAIN[hint]

    def _interface(self, typed: Any) -> str:
        name: str = typed.__name__
        if self._classes.setdefault(name, typed) is not typed:
            raise TypeError(f"Two of the bridge's types are called {name}.")
        members = {
            key + "?" * (key in typed.__optional_keys__): self.type(hint)
            for key, hint in _hints(typed).items()
        }
        self.interfaces[name] = _object(members, "\n  ")
        return name


def _hints(annotated: object) -> dict[str, Any]:
    # Python 3.11 cannot evaluate array[int], and only the note beside it is used.
    return get_type_hints(annotated, localns={"array": list}, include_extras=True)


def _object(members: dict[str, str], before: str = " ") -> str:
    return "{" + "".join(f"{before}{key}: {kind};" for key, kind in members.items()) + " }"
