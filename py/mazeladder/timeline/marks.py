"""The values that tracks hold. The catalogue tells the page of them. 0 is always "nothing"."""

from enum import IntEnum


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
