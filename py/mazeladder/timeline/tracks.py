"""What a recording holds. docs/reference/recordings.md says what belongs on each track."""

from enum import IntEnum
from typing import Literal, TypedDict

from mazeladder.buffers import Ints

TrackName = Literal[
    "counter",
    "wall",
    "wallMark",
    "shade",
    "colour",
    "focus",
    "path",
    "parent",
    "oldParent",
    "climb",
    "loop",
    "ring",
    "ticket",
    "turn",
    "cameFrom",
    "score",
    "depth",
    "hidden",
]


class Wall(IntEnum):
    """The track "wall"."""

    GONE = 0
    STANDING = 1
    UNDECIDED = 2  # standing, but not yet looked at


class WallMark(IntEnum):
    """The track "wallMark"."""

    ASKING = 1
    REMOVED = 2
    KEPT = 3
    LOOP = 4


class Shade(IntEnum):
    """The track "shade", for cells and for words."""

    WAITING = 1
    VISITED = 2
    UNREACHABLE = 3
    FILLED = 4


class Question(TypedDict):
    """A step that asks what the next will be."""

    choices: list[str]
    answer: int  # which of them


class Extras(TypedDict, total=False):
    """What a picture needs that no step changes."""

    forest: list[int]  # the items to draw as trees
    structure: str  # the title over a search's queue or trail
    visits: dict[str, int]  # by solver
    notes: dict[str, str]  # by solver, where it does not find a shortest way
    words: list[str]  # by place
    changes: dict[int, dict[str, list[int]]]  # for a visited word, those that fit each pattern
    ends: list[int]
    edges: list[list[int]]
    questions: dict[int, Question]  # by step; there, if only empty, wherever some could be asked
    overviews: list[tuple[int, str]]  # from each of these steps on, what goes on, naming no place
    isUnnumbered: bool  # The picture shows no cell's number, so nothing beside it may.


class RecordingData(TypedDict):
    tracks: dict[TrackName, Ints]  # as they are before step 0; only those in use
    changes: Ints  # track, index, old value, new value; and so on
    stepEnds: Ints  # where each step's changes end
    sentences: list[str]
    lines: Ints  # which of `code` each step lights, or -1
    code: list[str]
    counters: list[str]  # a label for each place on the track "counter"
    extras: Extras
