"""Which `v` each field of a link needs. A field that is not declared here cannot be written.

A new field or value that changes a puzzle needs a higher `v` than any release has written, so that
an old copy refuses the link. One that changes only the look or the language needs 1.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mazeladder.links.fields import Fields

LEFT_OUT = "left-out"  # This field names those that were too large for the link.


class Needs(NamedTuple):
    version: int
    named: Mapping[str, int] = {}  # for each value that has a name, in place of `version`
    marked: Mapping[str, int] = {}  # likewise, for each pattern that a value may hold

    def for_value(self, text: str) -> int:
        found = (version for pattern, version in self.marked.items() if re.search(pattern, text))
        return self.named.get(text, max(found, default=self.version))


def _fields(version: int, names: str) -> dict[str, Needs]:
    return dict.fromkeys(names.split(), Needs(version))


def _values(version: int, names: str) -> dict[str, int]:
    return dict.fromkeys(names.split(), version)


_OUTLINES = _values(1, "heart star diamond ring house fish") | _values(
    2,
    "triangle hexagon room disc cross arrow moon cloud flower tree fir apple mushroom cat rabbit "
    "bear butterfly duck whale dinosaur elephant snowman ghost pumpkin rocket boat car castle "
    "crown robot",
)
_MAZE = {
    **_fields(1, "size seed braid drawn look thickness palette theme"),
    **_fields(2, "weave reveal start end"),
    "tricky": Needs(2, {"0": 1}),
    "shape": Needs(1, _values(1, "square hex triangle circle")),
    "algo": Needs(
        1,
        _values(1, "kruskal backtracker prim wilson aldous-broder hunt-and-kill growing-tree")
        | _values(1, "eller sidewinder binary-tree division kruskal-early smash"),
    ),
    "ends": Needs(1, _values(1, "corners farthest centre")),
    "mask": Needs(1, _OUTLINES),
}
_WATCHING = _fields(1, "mode watch solver rank compress small-steps ask step lang")
_BUNDLED_LIST = Needs(1, _values(1, "full common") | _values(2, "age-6 age-8 age-10 es zh"))

NEEDS = {
    "maze": _MAZE | _WATCHING | _fields(1, "solve heat") | _fields(2, "daily trail"),
    "ladder": _WATCHING
    | _fields(1, "from to avoid resize any-ends page daily")
    | _fields(2, "age clued trail")
    | {"words": _BUNDLED_LIST, "with": _BUNDLED_LIST},
    "print": _MAZE
    | _fields(1, "count per-page keys-per-page paper title name-lines keys qr only")
    | _fields(1, "length spelling mark rungs bank clues learn")
    | _fields(1, "codes author binding instruction lang")
    | _fields(2, "age words with own sections week")
    | {
        "kind": Needs(1, _values(1, "mazes ladders") | _values(2, "clue-ladders book")),
        "level": Needs(1, _values(1, "easy medium hard climb") | _values(2, "starter expert")),
        "puzzles": Needs(1, marked={"_t[0-9]": 2}),
    },
    "lab": _fields(1, "bug code homework")
    | {
        "exercise": Needs(1, _values(1, "walls union-find maze solve ladder")),
        "mode": Needs(1, _values(1, "make mark")),
    },
}


def lowest_version(tab: str, fields: Fields) -> int:
    """The lowest `v` that expresses these fields. An empty field is a missing one."""
    given = [(NEEDS[tab][name], fields[name]) for name in fields if name != LEFT_OUT]
    return max((needs.for_value(text) for needs, text in given if text), default=1)


def highest_version() -> int:
    """The highest `v` that this copy understands."""
    every = (needs for fields in NEEDS.values() for needs in fields.values())
    return max(
        max([needs.version, *needs.named.values(), *needs.marked.values()]) for needs in every
    )
