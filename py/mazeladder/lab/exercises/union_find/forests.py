"""Finds the trees in a student's object, however it keeps them."""

from array import array
from typing import Any

from mazeladder.lab.exercises.union_find.check import same_sets
from mazeladder.lab.values import fields_of

NO_PARENT = -1
Pointers = list[int]  # for each element: another, itself, or NO_PARENT
# By attribute, and by the part of each entry, such as ("nodes", "up").
Tables = dict[tuple[str, object], Pointers]


def tables_in(sets: object, size: int) -> Tables:
    """All that could be read as a pointer from each element to another."""
    tables = {}
    for name, value in (dict(vars(type(sets))) | fields_of(sets)).items():
        if isinstance(value, dict) and all(type(key) is int for key in value):
            entries = [dict.get(value, item) for item in range(size)]
        elif isinstance(value, list | array) and len(value) >= size:
            entries = list(value[:size])
        else:
            continue
        nodes = {id(entry): item for item, entry in enumerate(entries) if fields_of(entry)}
        parts = list(map(_parts, entries))
        for key in dict.fromkeys(key for entry in parts for key in entry):
            pointers = [_pointer(entry.get(key), nodes, size) for entry in parts]
            if None not in pointers:
                tables[name, key] = [up for up in pointers if up is not None]
    return tables


def _parts(entry: Any) -> dict[Any, Any]:
    if isinstance(entry, list | tuple):
        return dict(enumerate(entry))
    return entry if isinstance(entry, dict) else fields_of(entry) or {"": entry}


def _pointer(value: object, nodes: dict[int, int], size: int) -> int | None:
    # Many textbooks mark a root with None, or with its size or height made negative.
    if value is None or (type(value) is int and value < size):
        return NO_PARENT if value is None else max(NO_PARENT, value)
    return nodes.get(id(value))


def as_parents(pointers: Pointers) -> list[int]:
    return [item if up == NO_PARENT else up for item, up in enumerate(pointers)]


def roots_of(pointers: Pointers) -> list[int] | None:
    """Each element's root, or None if some pointers go round in a circle."""
    roots = parents = as_parents(pointers)
    for _ in range(len(parents).bit_length()):
        roots = [roots[root] for root in roots]
    return roots if all(parents[root] == root for root in roots) else None


def choose_table(
    history: list[Tables], sets: object, answer: list[Any] | None, is_right: bool
) -> tuple[str, object] | None:
    """Which table holds the parents, if that is certain. `history` begins just after __init__."""
    if not history:
        return None
    # At first every element is a root, which tells the parents from most ranks and sizes.
    keys = [
        key for key, table in history[0].items() if as_parents(table) == list(range(len(table)))
    ]
    ends = {key: roots_of(history[-1][key]) for key in keys if key in history[-1]}
    agreeing = [key for key, roots in ends.items() if answer and roots and same_sets(roots, answer)]
    changing = [key for key in keys if history[0][key] != history[-1].get(key)]
    read = getattr(getattr(type(sets), "find", None), "__code__", None)
    climbed = [key for key in keys if read and key[0] in read.co_names]
    if is_right:
        keys = agreeing
    elif read and not climbed and any(name in read.co_names for name in fields_of(sets)):
        return None  # Its find goes by something that is not a table.
    for likelier in (climbed, changing, agreeing):
        keys = [key for key in keys if key in likelier] or keys
    # With nothing joined, every table that is left would draw the same.
    return keys[0] if len(keys) == 1 or (keys and not changing) else None
