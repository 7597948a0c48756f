"""The ways in which people write a maze's squares, and how to tell which one a file uses."""

import re
from collections.abc import Sequence

# What a square can be. Every notation is read as these.
WALL, OPEN, START, END = "#", "-", "S", "E"

_NARROW = {" ": OPEN, ".": OPEN, "S": START, "E": END}
_WIDE = {"  ": OPEN, "..": OPEN} | {
    spelling.replace("?", mark): mark
    for mark in (START, END)
    for spelling in ("??", "? ", " ?", "?.", ".?", "?")
}
_LINES_TO_JUDGE_BY = 40


class Notation:
    """`meanings` says which square each piece of text is. A separator means nothing."""

    def __init__(self, wall: str, corridor: str, meanings: dict[str, str]) -> None:
        self.wall = wall
        self.meanings = {wall: WALL} | meanings
        self.legend = f"{wall} is a wall and {corridor} is a corridor"
        # How many spaces make one square: 0 where a space is not a square.
        self.spaces = next((n for n in (1, 2) if meanings.get(" " * n) == OPEN), 0)
        longest_first = sorted(self.meanings, key=len, reverse=True)
        self._piece = re.compile("|".join([*map(re.escape, longest_first), "."]))

    def read(self, line: str) -> str | None:
        """A line's squares, or None if it has a character that does not belong."""
        try:
            return "".join(map(self.meanings.__getitem__, self._piece.findall(line)))
        except KeyError:
            return None

    def find_stranger(self, line: str) -> int:
        """Where the first character that does not belong is, or else the first half square."""
        known = set("".join(self.meanings))
        for index, char in enumerate(line):
            if char not in known:
                return index
        return next(m.start() for m in self._piece.finditer(line) if m[0] not in self.meanings)

    def find_square(self, line: str, square: int) -> int:
        """Where a line's square begins, or the line's end if it has too few."""
        starts = [m.start() for m in self._piece.finditer(line) if self.meanings[m[0]]]
        return starts[square] if square < len(starts) else len(line)


COURSE = Notation("@", "-", {"-": OPEN, ".": OPEN, "S": START, "E": END})
_SEPARATORS = dict.fromkeys(' \t,;"[]', "")
_DIGITS = Notation(
    "1", "0", {"0": OPEN, "0.0": OPEN, "1.0": WALL, "S": START, "E": END} | _SEPARATORS
)
_HASHES = Notation("#", "a space", _NARROW)
_BLOCKS = Notation("██", "a pair of spaces", _WIDE), Notation("█", "a space", _NARROW)
_SQUARES = Notation("■", "a pair of spaces", _WIDE), Notation("■", "a space", _NARROW)


def find_notation(lines: Sequence[str]) -> Notation:
    """The notation whose characters are commonest, so that one slip cannot mislead us."""
    sample = [line.strip() for line in lines if line.strip()][:_LINES_TO_JUDGE_BY]
    text = "".join(sample)
    families: dict[str, Sequence[Notation]] = {
        "#": [_HASHES],
        "█": _BLOCKS,
        "■": _SQUARES,
        "@-": [COURSE],
        "01": [_DIGITS],
    }
    family = families[max(families, key=lambda signs: sum(map(text.count, signs)))]
    misfits = sum(family[0].read(line) is None for line in sample)
    return family[0] if misfits <= max(1, len(sample) // 4) else family[-1]
