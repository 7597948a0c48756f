"""The order of a line that holds Arabic or Hebrew, which are written from right to left.

This is Unicode's bidirectional algorithm (UAX #9), for one line with no control characters in it.
"""

import re
from itertools import groupby
from unicodedata import bidirectional

# L and R are letters, and A an Arabic one. 1 is a digit and 2 an Arabic digit. The marks that can
# belong to a number are + and , and %. An accent is ^, and all else is a dot.
_KINDS = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "CS": ",", "ET": "%"}
_KINDS |= {"NSM": "^", "BN": "^"}
_OPENED_BY = {")": "(", "]": "[", "}": "{"}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(char) in ("R", "AL", "AN") for char in text)


def runs(text: str) -> list[tuple[str, bool]]:
    """From left to right, each stretch that has one direction, and whether that is leftwards."""
    if not has_right_to_left(text):
        return [(text, False)]
    levels = zip(_levels(text), text, strict=True)
    found = [
        (level, "".join(char for _, char in run))
        for level, run in groupby(levels, lambda each: each[0])
    ]
    for depth in (2, 1):
        groups = groupby(found, lambda run: run[0] >= depth)  # noqa: B023
        found = [run for is_deep, group in groups for run in list(group)[:: -1 if is_deep else 1]]
    return [(run, level == 1) for level, run in found]


def as_seen(text: str) -> str:
    """Its characters from left to right, which is how a PDF's reader expects them."""
    return "".join(run[::-1] if is_leftwards else run for run, is_leftwards in runs(text))


def _levels(text: str) -> list[int]:
    """1 is right to left, and 2 is left to right inside that."""
    kinds = "".join(_KINDS.get(bidirectional(char), ".") for char in text)
    base = "R" if re.match("[^L]*[RA]", kinds) else "L"
    kinds = _with_numbers(base + kinds)[1:]
    sides = _with_brackets(text, re.sub("[12]", "R", kinds), base)
    # Spaces and marks go with their neighbours if those agree, and otherwise with the line.
    sides = re.sub(
        r"(?<=(.))\.+(?=(.))",
        lambda gap: (gap[1] if gap[1] == gap[2] else base) * len(gap[0]),
        base + sides + base,
    )[1:-1]
    levels = {"L": 2 if base == "R" else 0, "R": 1}
    return [2 if kind in "12" else levels[side] for kind, side in zip(kinds, sides, strict=True)]


def _with_numbers(kinds: str) -> str:
    """Leaves only L, R, 1, 2 and dots."""
    kinds = re.sub(r"(.)\^+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("1", "2").replace("A", "R"), kinds)
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub("%+(?=1)|(?<=1)%+", lambda found: "1" * len(found[0]), kinds)
    kinds = re.sub("L[^R]*", lambda found: found[0].replace("1", "L"), kinds)
    return re.sub("[+,%]", ".", kinds)


def _with_brackets(text: str, sides: str, base: str) -> str:
    """Both brackets of a pair must face the same way."""
    opened: list[int] = []
    pairs = []
    for at, char in enumerate(text):
        if char in _OPENED_BY.values():
            opened.append(at)
        elif matches := [start for start in opened if text[start] == _OPENED_BY.get(char)]:
            pairs.append((matches[-1], at))
            del opened[opened.index(matches[-1]) :]
    for start, end in sorted(pairs):
        if inside := sides[start:end].strip("."):
            side = base if base in inside else (base + sides[:start]).rstrip(".")[-1]
            sides = sides[:start] + side + sides[start + 1 : end] + side + sides[end + 1 :]
    return sides
