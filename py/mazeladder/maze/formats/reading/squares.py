"""A maze in which every square is a character: which are walls, and how wide a square is."""

import re
import unicodedata
from array import array
from collections import Counter
from itertools import dropwhile

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.maze.formats.reading.plan import CORRIDORS, Plan, Row, named, written
from mazeladder.messages import listed, plural, tr

USUAL_WALLS = "#█■@1"
LIKELY_WALLS = USUAL_WALLS + "%▓▒⬛"
_ALWAYS_SINGLE = ("", "#", "@", "1", "0")  # Two of these side by side are two squares.


def plan_of_squares(rows: list[Row], chosen: str) -> Plan:
    walls = _chosen_walls(rows, chosen) if chosen else _likeliest_wall(rows)
    rows = _without_spacing(_with_equal_columns(rows))
    lines = [line for row in rows if (line := row.squares.strip())]
    has_border = _has_border(rows, walls)
    has_other_corridors = walls in ("@", "1") or not {*CORRIDORS}.isdisjoint("".join(lines))
    uses_spaces = any(" " in line for line in lines) or not has_other_corridors
    # Spaces round the maze are only its margin, unless they could be corridor.
    has_margins = has_border or not uses_spaces
    rows = _undoubled(_without_margins(rows) if has_margins else rows, walls)
    lengths = [len(row.squares.rstrip()) for row in rows]
    across = _commonest([length for length in lengths if length])
    if not has_margins:
        across = max(_commonest([len(row.squares) for row in rows]), *lengths)
    rows = list(dropwhile(lambda row: row.squares.isspace() and len(row.squares) < across, rows))
    plan = Plan(across, "".join(row.squares[:across].ljust(across) for row in rows), walls, rows)
    for row in rows:
        _check_length(row, plan, uses_spaces, has_border)
    return plan


def _has_border(rows: list[Row], walls: str) -> bool:
    """Most rows begin in one column, and the first and last are long and mostly wall."""
    filled = [row.squares for row in rows if row.squares.strip()]
    indents = [len(line) - len(line.lstrip()) for line in filled]
    lines = list(map(str.strip, filled))
    longest = max(map(len, lines))
    return (
        min(len(lines), longest) > 2
        and 3 * indents.count(min(indents)) > 2 * len(lines) - 1
        and all(
            2 * sum(map(line.count, walls)) > len(line) > 0.75 * longest
            for line in (lines[0], lines[-1])
        )
    )


def _commonest(lengths: list[int]) -> int:
    return Counter(lengths).most_common(1)[0][0]


def _check_length(row: Row, plan: Plan, uses_spaces: bool, has_border: bool) -> None:
    """Editors trim the spaces from the end of a row. In a border, that can only be at a door."""
    filled, across = len(row.squares.rstrip()), plan.across
    if filled == across or (uses_spaces and filled < across <= len(row.squares)):
        return
    is_door = filled < across - 1 or row.line in (plan.rows[0].line, plan.rows[-1].line)
    if (
        filled > across
        or not uses_spaces
        or (has_border and not (is_door and len(plan.gaps()) < 3))
    ):
        length = filled if filled > across or not uses_spaces else len(row.squares)
        raise row.problem_at(
            min(length, across),
            plural(
                "this row has {count:,} square, but other rows have {across:,}. Every row must be "
                "the same length.",
                "this row has {count:,} squares, but other rows have {across:,}. Every row must "
                "be the same length.",
                length,
                across=across,
            ),
        )
    filled_out = Remark(tr("Short rows were filled out with corridor."))
    if filled_out not in plan.remarks:
        plan.remarks.append(filled_out)


def _chosen_walls(rows: list[Row], chosen: str) -> str:
    signs = {written(sign): sign for row in rows for sign in set(row.squares)}
    pieces = [piece for part in chosen.split(",") for piece in ([part] if part in signs else part)]
    walls = "".join(signs[piece] for piece in pieces if piece in signs)
    if not walls:
        found = listed(map(named, sorted(signs.values())[:12]))
        raise InputError(
            tr("This maze has no {chosen}. It has: {found}.", chosen=quoted(chosen), found=found),
            "wall",
        )
    return walls


def _likeliest_wall(rows: list[Row]) -> str:
    """What the border is made of, or else the commonest character that looks like a wall."""
    lines = [line for row in rows if (line := row.squares.strip())]
    edge = lines[0] + lines[-1] + "".join(line[0] + line[-1] for line in lines[1:-1])
    edge, counts = edge.replace(" ", ""), Counter("".join(lines[:200]))
    if "[]" in lines[0]:
        return "[]"

    def likelihood(sign: str) -> tuple[bool, int]:
        is_border = len(lines) > 2 and 4 * edge.count(sign) > 3 * len(edge)
        return is_border, counts[sign] * (5 if sign in LIKELY_WALLS else 1)

    signs = (sign for sign in counts if counts[sign] > 1 or sign in LIKELY_WALLS)
    return max((sign for sign in signs if sign not in f"{CORRIDORS}SE"), key=likelihood, default="")


def _with_equal_columns(rows: list[Row]) -> list[Row]:
    """A character such as ■ may be as wide as two spaces. If so, it is written twice here."""
    signs = {sign for row in rows for sign in set(row.squares)}
    wide = {sign for sign in signs if unicodedata.east_asian_width(sign) in "WF" or sign in "■□●○"}
    if not wide or not isinstance(rows[0].starts, range):
        return rows
    twice, widened = {ord(sign): 2 * sign for sign in wide}, []
    for line, squares, starts in rows:
        pairs = zip(starts, squares, strict=True)
        places = array("i", (at for at, sign in pairs for _ in range(1 + (sign in wide))))
        widened.append(Row(line, squares.translate(twice), places))
    has_half_squares = any(re.search(r"[^\w\s.][ .][^\w\s.]", row.squares) for row in rows)
    return rows if has_half_squares or _evenness(rows) > _evenness(widened) else widened


def _evenness(rows: list[Row]) -> int:
    lengths = [(len(row.squares), len(row.squares.rstrip())) for row in rows]
    return sum(max(Counter(each).values()) for each in zip(*lengths, strict=True))


def _without_margins(rows: list[Row]) -> list[Row]:
    rows = list(dropwhile(lambda row: row.squares.isspace(), rows))
    indent = min(
        len(row.squares) - len(row.squares.lstrip()) for row in rows if row.squares.strip()
    )
    return [row.part(slice(indent, None)) for row in rows]


def _without_spacing(rows: list[Row]) -> list[Row]:
    """If every second column is blank, those spaces only part the squares."""
    for first in (0, 1):
        is_wide_enough = any(
            re.search(r"\S\S.|.\S\S", row.squares[first::2].strip()) for row in rows
        )
        if is_wide_enough and not any(row.squares[1 - first :: 2].strip() for row in rows):
            return [row.part(slice(first, None, 2)) for row in rows]
    return rows


def _undoubled(rows: list[Row], walls: str) -> list[Row]:
    """If every wall is two characters wide, so is every square."""
    halves = [(row.squares[::2], row.squares[1::2]) for row in rows]
    signs = {sign for row in rows for sign in set(row.squares)}
    as_walls = {ord(sign): "#" if sign in walls else " " for sign in signs}
    outlines = ([half.translate(as_walls).rstrip() for half in each] for each in halves)
    if walls in _ALWAYS_SINGLE or any(left != right for left, right in outlines):
        return rows
    return [
        Row(row.line, _marks_from_both(*each), row.starts[::2])
        for row, each in zip(rows, halves, strict=True)
    ]


def _marks_from_both(left: str, right: str) -> str:
    for mark in re.finditer(r"[^\W_]", right):
        if left[mark.start()] in CORRIDORS:
            left = left[: mark.start()] + mark[0] + left[mark.end() :]
    return left
