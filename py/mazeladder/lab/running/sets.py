"""Sets for a student's code. They are Python's own, but come out in one order on every machine.

Python's order follows `hash`, which for text changes from run to run, and for other objects
follows their place in memory.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any
from zlib import crc32


class _Ranks(dict[Any, Any]):
    """What stands in for each item's hash. It is worked out when the item is first met."""

    def __missing__(self, item: Any) -> Any:
        if isinstance(item, int | float):
            return item
        if isinstance(item, str | bytes):
            rank = crc32(ascii(item).encode())
        elif isinstance(item, tuple):
            rank = crc32(repr([self[part] for part in item]).encode())
        elif isinstance(item, frozenset):
            rank = crc32(repr(sorted(self[part] for part in item)).encode())
        else:
            rank = len(self)
        self[item] = rank
        return rank


_ranks = _Ranks()
_identities: dict[int, tuple[int, object]] = {}  # The object is held, so its id is never reused.


def forget_ranks() -> None:
    """What an earlier program met must not change this one's order."""
    _ranks.clear()
    _identities.clear()


def steady_id(item: object) -> int:
    return _identities.setdefault(id(item), (len(_identities) + 1, item))[0]


def steady_hash(item: object) -> int:
    hash(item)  # A list must still be refused.
    if isinstance(item, int | float | str | bytes | tuple | frozenset):
        return int(_ranks[item])
    return steady_id(item) if type(item).__hash__ is object.__hash__ else hash(item)


def _met(items: Iterable[Any]) -> Iterable[Any]:
    """Objects are ranked as they go in, while their order is still the program's own."""
    if isinstance(items, set | frozenset):
        return items
    items = list(items)
    for item in items:
        _ranks[item]
    return items


def _in_order(items: Any, plain: Any) -> Iterator[Any]:
    watch = plain.__iter__(items)  # Python's own iterator objects if the set changes size.
    for item in sorted(plain.__iter__(items), key=_ranks.__getitem__):
        next(watch, None)
        yield item
    next(watch, None)


class SteadySet(set[Any]):
    def __init__(self, items: Iterable[Any] = ()) -> None:
        super().__init__(_met(items))

    def __iter__(self) -> Iterator[Any]:
        return _in_order(self, set)

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"

    def add(self, item: Any) -> None:
        super().add(item)
        _ranks[item]

    def update(self, *others: Iterable[Any]) -> None:
        super().update(*map(_met, others))

    def pop(self) -> Any:
        if not self:
            return super().pop()
        item = min(super().__iter__(), key=_ranks.__getitem__)
        self.remove(item)
        return item


class SteadyFrozenSet(frozenset[Any]):
    def __new__(cls, items: Iterable[Any] = ()) -> "SteadyFrozenSet":
        return super().__new__(cls, _met(items))

    def __iter__(self) -> Iterator[Any]:
        return _in_order(self, frozenset)


STEADY: dict[type, Any] = {set: SteadySet, frozenset: SteadyFrozenSet}


def _giving_steady_sets(method: Callable[..., Any]) -> Callable[..., Any]:
    def steady_method(*arguments: Any) -> Any:
        made = method(*arguments)
        return made if made is NotImplemented else STEADY[type(made)](made)

    return steady_method


for _plain, _steady in STEADY.items():
    _steady.__name__ = _plain.__name__  # as error messages will call it
    for _name in (
        *("union", "intersection", "difference", "symmetric_difference", "copy"),
        *("__or__", "__and__", "__sub__", "__xor__", "__ror__", "__rand__", "__rsub__", "__rxor__"),
    ):
        setattr(_steady, _name, _giving_steady_sets(getattr(_plain, _name)))
