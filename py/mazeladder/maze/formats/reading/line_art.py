"""A maze whose walls are drawn as lines: with + - |, with underscores, or with box characters."""

import re
import unicodedata
from math import gcd

from mazeladder.maze.formats.reading.plan import Plan


def _arms(char: str) -> set[str]:
    """The name of a box character says which ways it reaches."""
    name = unicodedata.name(char).replace("HORIZONTAL", "LEFT RIGHT").replace("VERTICAL", "UP DOWN")
    return set() if "DIAGONAL" in name else set(name.split()) & {"UP", "DOWN", "LEFT", "RIGHT"}


_BOX = {char: _arms(char) for char in map(chr, range(0x2500, 0x2580))}
_FLAT = {*"-_=—", *(char for char, arms in _BOX.items() if arms == {"LEFT", "RIGHT"})}
_UPRIGHT = {"|", *(char for char, arms in _BOX.items() if arms == {"UP", "DOWN"})}
_LEFT = _FLAT | {char for char, arms in _BOX.items() if "LEFT" in arms}
_UP = _UPRIGHT | {char for char, arms in _BOX.items() if "UP" in arms}
STROKES = "".join(sorted({*_BOX, *_FLAT, *_UPRIGHT, "+"}))
_ON_A_COLUMN, _ON_A_ROW = {*STROKES} - _FLAT, {*STROKES} - _UPRIGHT  # of walls


def is_line_art(lines: list[str]) -> bool:
    text = "".join(lines[:50] + lines[-1:])
    signs = [char for char in text if char not in " .*·"]
    has_both = not _UP.isdisjoint(text) and not _LEFT.isdisjoint(text)
    return has_both and 2 * sum(char in STROKES for char in signs) > len(signs)


def plan_of_lines(lines: list[str]) -> Plan | None:
    """Walls lie on evenly spaced rows and columns. If they do not, these are not lines."""
    width = max(map(len, lines))
    lines, text = [line.ljust(width + 1) for line in lines], "\n".join(lines)
    is_box, is_underscores = not _BOX.keys().isdisjoint(text), text.count("_") > text.count("-")
    xs = _evenly_spaced(
        {x for line in lines for x, char in enumerate(line) if char in _ON_A_COLUMN}
    )
    # Where no wall stands between two columns, the shortest flat wall still shows their width.
    shortest = min(map(len, re.findall(f"[{re.escape(''.join(_FLAT))}]+", text)), default=-1)
    if (step := gcd(xs.step, shortest + 1)) > 1:
        xs = range(xs.start, xs.stop, step)
    walled = {y for y, line in enumerate(lines) if not _ON_A_ROW.isdisjoint(line)}
    ys = _evenly_spaced({0, len(lines) - 1} | walled)
    # Likewise for rows: a cell is no higher than it is wide, and a character is twice as high.
    step = max(1 if is_underscores else 2, (xs.step + 1) // 2)
    if ys.step % step == 0:
        ys = range(ys.start, ys.stop, step)
    if min(len(xs), len(ys)) < 2 or not (is_box or (xs.step > 1 and ys.step + is_underscores > 1)):
        return None
    squares = _along_a_wall(lines[0], xs)
    for y in ys[1:]:
        # An underscore is both a cell and its floor, and a box character reaches up from its post.
        inside = lines[y - ys.step + 1 : y + (is_underscores or ys.step == 1)]
        squares += _along_the_cells(inside, xs) + _along_a_wall(lines[y], xs, lines[y] in inside)
    return Plan(2 * len(xs) - 1, "".join(squares), "#", in_cells=True)


def _along_a_wall(line: str, xs: range, is_in_a_cell: bool = False) -> list[str]:
    squares = ["#"]
    for x in xs[:-1]:
        side = line[x + 1 : x + max(2, xs.step)]
        gap = " " if is_in_a_cell else _mark(side)
        squares += [gap if _LEFT.isdisjoint(side) else "#", "#"]
    return squares


def _along_the_cells(lines: list[str], xs: range) -> list[str]:
    squares = []
    for x in xs:
        side = "".join(line[x] for line in lines)
        squares.append(_mark(side) if _UP.isdisjoint(side) else "#")
        squares.append(_mark("".join(line[x + 1 : x + xs.step] for line in lines)))
    return squares[:-1]


def _evenly_spaced(places: set[int]) -> range:
    first = min(places, default=0)
    return range(first, max(places, default=0) + 1, gcd(*(at - first for at in places)) or 1)


def _mark(text: str) -> str:
    """What is written in a cell or a door. A letter matters more than a dot."""
    signs = [char for char in text if char not in STROKES and char not in " #"]
    return max(signs, key=str.isalnum, default=" ")
