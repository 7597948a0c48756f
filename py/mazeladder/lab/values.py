"""A student's values as text. Her own `__repr__` is never called: it could change the run."""

from array import array
from collections import deque
from collections.abc import Iterable
from itertools import islice
from queue import Queue
from types import ModuleType
from typing import Any

MOST_ITEMS = 5_000
_LONGEST_ITEM = 300
_PLAIN = {int, float, bool, str, bytes, complex, range, type(None)}
_SEQUENCES = (list, tuple, deque, array, bytearray)
_BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}

Items = tuple[tuple[str, str], ...]  # the key or place of each, and its text


def is_data(value: object) -> bool:
    return not (callable(value) or isinstance(value, ModuleType))


def fields_of(value: object) -> dict[str, Any]:
    """The attributes of an object of one of the student's classes."""
    kind = type(value)
    if kind.__module__ != "student" and not kind.__module__.startswith("earlier_"):
        return {}
    slots = [name for name in getattr(kind, "__slots__", ()) if hasattr(value, name)]
    return {name: getattr(value, name) for name in slots} | getattr(value, "__dict__", {})


def brief(value: object) -> str:
    """For a message."""
    return Describer().text(value, most=6)[:120]


class Describer:
    """It numbers the objects that it meets, so that each has one name through a whole run."""

    def __init__(self) -> None:
        self.items_seen = 0
        self._numbers: dict[int, tuple[int, object]] = {}

    def items(self, value: object) -> Items | None:
        """All that a container holds, or None for anything else."""
        pairs = self._pairs(value)
        if pairs is None:
            return None
        return tuple((key, self.text(item, depth=3)) for key, item in islice(pairs, MOST_ITEMS))

    def text(self, value: Any, depth: int = 4, most: int = 60) -> str:
        self.items_seen += 1
        kind = type(value)
        if kind in _PLAIN:
            return "…" if kind is int and value.bit_length() > 999 else repr(value)[:_LONGEST_ITEM]
        pairs = self._pairs(value)
        if pairs is None:
            return self._object(value, depth)
        shown = list(islice(pairs, most + 1 if depth else 1))
        texts = [self.text(item, depth - 1, most) for _, item in shown[: most if depth else 0]]
        if isinstance(value, dict):
            texts = [f"{key}: {text}" for (key, _), text in zip(shown, texts, strict=False)]
        inside = ", ".join([*texts, "…"] if len(shown) > len(texts) else texts)
        brackets = next((ends for of, ends in _BRACKETS.items() if isinstance(value, of)), "")
        if brackets and (inside or not isinstance(value, set | frozenset)):
            return brackets[0] + inside + brackets[1]
        return f"{kind.__name__}([{inside}])" if inside else f"{kind.__name__}()"

    def _pairs(self, value: Any) -> Iterable[tuple[str, Any]] | None:
        if isinstance(value, Queue):
            value = value.queue
        if isinstance(value, dict):
            return ((self.text(key, 2), item) for key, item in dict.items(value))
        if isinstance(value, set | frozenset):
            return (("", item) for item in value)
        for kind in _SEQUENCES:
            if isinstance(value, kind):
                places = enumerate(kind.__iter__(value))  # type: ignore[arg-type]
                return ((str(place), item) for place, item in places)
        return None

    def _object(self, value: object, depth: int) -> str:
        name = type(value).__name__
        fields = fields_of(value)
        if not fields:
            is_number = type(value).__module__ in ("decimal", "fractions")
            return repr(value) if is_number else f"<{name}>"
        name += f"#{self._numbers.setdefault(id(value), (len(self._numbers), value))[0]}"
        if depth < 3:  # Objects that point at each other are only named.
            return name
        inside = (f"{key}={self.text(field, 2, most=12)}" for key, field in fields.items())
        return f"{name}({', '.join(inside)})"
