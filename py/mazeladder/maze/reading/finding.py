"""Which lines of a file draw the maze, among its headers, comments and code."""

import re
from collections import Counter
from itertools import groupby, pairwise

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.maze.reading.line_art import STROKES
from mazeladder.maze.reading.plan import CORRIDORS, Row, written
from mazeladder.maze.reading.rows import parted_row, plain_row, split_lines

_NO_MAZE = "No maze was found here. A maze is rows of squares, or is drawn with lines."
_JUDGED = 200  # A line shows what it is in so many characters.
_SAYS_SOMETHING = re.compile(r"^(?!```).*[^\s\[\]{}(),;\"']")
_RULE = re.compile(r"\s*([-=~_])\1{3,}\s*")  # above or below a maze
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
        raise InputError(_NO_MAZE)
    (number, line), more = left_out[0], len(left_out) - 1
    rest = f", and {more:,} more" if more else ""
    return block, [Remark(f"Left out line {number}, {quoted(line.strip())}{rest}.")]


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
        raise InputError(_NO_MAZE)
    run = max(runs, key=lambda run: (len(run) > 1, _size(run)))
    in_rows = Counter(sign for row in run for sign in set(_signs(row)))
    alphabet = {sign for sign, count in in_rows.items() if count > 1 or len(run) == 1} | _ALWAYS_FIT
    width = Counter(len(row.squares) for row in run[::-1]).most_common(1)[0][0]

    used = {sign for row in run if not _RULE.fullmatch(row.squares) for sign in set(row.squares)}

    def belongs(row: Row) -> bool:
        signs = _signs(row)
        if (
            (rule := _RULE.fullmatch(row.squares))
            and not used.isdisjoint(" .0")
            and used.isdisjoint((rule[1], "|"))
        ):
            return False
        is_numbers = "".join(map(written, signs)).isdecimal()
        if is_numbers and len(signs) > 1 and " " in row.squares and alphabet.isdisjoint("123"):
            return False
        if row.squares.isspace() or (len(row.squares) == width and _is_drawing(row)):
            return True
        is_size = len(signs) < min(5, width - 1) and is_numbers
        return not is_size and 2 * sum(sign in alphabet for sign in signs) > len(signs)

    blocks = [list(block) for is_in, block in groupby(rows, belongs) if is_in]
    middle = run[len(run) // 2].line
    block = next((each for each in blocks if each[-1].line >= middle), run)
    for above, below in pairwise(blocks):
        between = [row for row in rows if above[-1].line < row.line < below[0].line]
        other = below if above is block else above if below is block else []
        is_maze = _size(other[1:]) > width / 2 or any(
            len(row.squares) == width and _signs(row) for row in other
        )
        if len(between) == 1 and is_maze:
            row = between[0]
            what = (
                f"has writing in it, {quoted(row.squares.strip())}" if _signs(row) else "is empty"
            )
            raise row.problem_at(
                0, f"this row {what}. A file holds one maze, and only its squares."
            )
    while not _signs(block[-1]) and block[1:]:
        block.pop()
    return block
