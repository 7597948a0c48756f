"""Which lines of a file draw the maze, among its headers, comments and code."""

import re
from collections import Counter
from itertools import groupby, pairwise

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.maze.formats.reading.line_art import STROKES
from mazeladder.maze.formats.reading.plan import CORRIDORS, Row, written
from mazeladder.maze.formats.reading.rows import parted_row, plain_row, split_lines
from mazeladder.messages import Lazy, plural, tr

_NO_MAZE = Lazy("No maze was found here. A maze is rows of squares, or is drawn with lines.")
_JUDGED = 200  # A line shows what it is in so many characters.
_SAYS_SOMETHING = re.compile(r"^(?!```).*[^\s\[\]{}(),;\"']")
_RULE = re.compile(r"\s*([-=~_])\1{3,}\s*")
_STROKES_ALIKE = str.maketrans(dict.fromkeys(STROKES, "+"))
_ALWAYS_FIT = set(f"{CORRIDORS}SE".translate(_STROKES_ALIKE))


def find_rows(text: str) -> tuple[list[Row], list[Remark]]:
    """The maze is the largest block of lines that are made of the same few characters."""
    lines = split_lines(text)
    plain, parted = ([as_row(*line) for line in lines] for as_row in (plain_row, parted_row))
    only_plain = [row for row, other in zip(plain, parted, strict=True) if not other.squares]
    rows = parted if _size(parted) > _size(only_plain) else plain
    if len(rows) > 4 and not any(row.squares for row in rows[1::2]):
        rows = rows[::2]  # Pasting has put an empty line after each.
    block = _largest_block(rows)
    used = {row.line for row in block}
    left_out = [(n, line) for n, _, line in lines if n not in used and _SAYS_SOMETHING.match(line)]
    if not left_out:
        return block, []
    if len(block) < 3 < len(left_out):
        raise InputError(str(_NO_MAZE))
    (number, line), more = left_out[0], len(left_out) - 1
    text = quoted(line.strip())
    if more:
        return block, [
            Remark(
                plural(
                    "Left out line {number}, {text}, and {count:,} more.",
                    "Left out line {number}, {text}, and {count:,} more.",
                    more,
                    number=number,
                    text=text,
                )
            )
        ]
    return block, [Remark(tr("Left out line {number}, {text}.", number=number, text=text))]


def _signs(row: Row) -> str:
    return "".join(row.squares.split())[:_JUDGED].translate(_STROKES_ALIKE)


def _is_drawing(row: Row) -> bool:
    """Writing has words of different letters, and a drawing repeats a few characters."""
    words = re.findall(r"[^\W\d_]{3,}", row.squares[:_JUDGED])
    has_words = any(2 * len(set(word)) > max(5, len(word)) for word in words)
    return not has_words and bool(_SAYS_SOMETHING.match(row.squares) or "[][]" in row.squares)


def _size(rows: list[Row]) -> int:
    return sum(len(_signs(row)) for row in rows if _is_drawing(row))


def _largest_block(rows: list[Row]) -> list[Row]:
    runs = [list(run) for is_drawing, run in groupby(rows, _is_drawing) if is_drawing]
    if not runs:
        raise InputError(str(_NO_MAZE))
    run = max(runs, key=lambda run: (len(run) > 1, _size(run)))
    style = _Style(run)
    blocks = [list(block) for fits, block in groupby(rows, style.fits) if fits]
    middle = run[len(run) // 2].line
    block = next((each for each in blocks if each[-1].line >= middle), run)
    for above, below in pairwise(blocks):
        other = below if above is block else above if below is block else []
        if other and style.is_more_maze(other):
            _refuse_a_break([row for row in rows if above[-1].line < row.line < below[0].line])
    while not _signs(block[-1]) and block[1:]:
        block.pop()
    return block


def _refuse_a_break(between: list[Row]) -> None:
    """One odd row inside a maze must not cut it in two."""
    if len(between) == 1:
        text = between[0].squares.strip()
        clause = (
            tr(
                "this row has writing in it, {text}. A file holds one maze, and only that.",
                text=quoted(text),
            )
            if text
            else tr("this row is empty. A file holds one maze, and only that.")
        )
        raise between[0].problem_at(0, clause)


class _Style:
    """What the rows of a drawing have in common."""

    def __init__(self, run: list[Row]) -> None:
        in_rows = Counter(sign for row in run for sign in set(_signs(row)))
        self.alphabet = {sign for sign, count in in_rows.items() if count > 1 or len(run) == 1}
        self.alphabet |= _ALWAYS_FIT
        self.width = Counter(len(row.squares) for row in run[::-1]).most_common(1)[0][0]
        self.unruled = set().union(*(r.squares for r in run if not _RULE.fullmatch(r.squares)))

    def fits(self, row: Row) -> bool:
        if self._is_a_rule(row) or self._is_a_size(row):
            return False
        if row.squares.isspace() or (len(row.squares) == self.width and _is_drawing(row)):
            return True
        signs = _signs(row)
        return 2 * sum(sign in self.alphabet for sign in signs) > len(signs)

    def is_more_maze(self, block: list[Row]) -> bool:
        is_as_wide = any(len(row.squares) == self.width and _signs(row) for row in block)
        return is_as_wide or _size(block[1:]) > self.width / 2

    def _is_a_rule(self, row: Row) -> bool:
        """Such as "-----", where the maze has corridors and walls of other kinds."""
        rule = _RULE.fullmatch(row.squares)
        has_corridors = not self.unruled.isdisjoint(" .0")
        return bool(rule and has_corridors and self.unruled.isdisjoint((rule[1], "|")))

    def _is_a_size(self, row: Row) -> bool:
        """A few numbers, above a maze that is wider or is not made of numbers."""
        signs = _signs(row)
        if not "".join(map(written, signs)).isdecimal():
            return False
        is_spaced = len(signs) > 1 and " " in row.squares.lstrip()
        is_short = len(row.squares) != self.width and len(signs) < min(5, self.width - 1)
        return is_short or (is_spaced and self.alphabet.isdisjoint("123"))
