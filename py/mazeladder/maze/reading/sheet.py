"""A file's lines as equal rows of squares, which remember where in the file they were."""

import re
from collections import Counter
from typing import NamedTuple

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_SIDE
from mazeladder.maze.reading.notations import END, OPEN, START, WALL, find_notation
from mazeladder.maze.sizes import SIDE_TOO_LONG
from mazeladder.wording import counted

_MOST_SQUARES_A_SIDE = 2 * LONGEST_SIDE + 1
_LONGEST_LINE = 5 * _MOST_SQUARES_A_SIDE  # Room for quotes and commas.


class _Row(NamedTuple):
    number: int  # of its line, from 1
    indent: int
    text: str  # without the indent and the spaces at its end
    squares: str
    spare: int  # Spaces at the end may be corridor or only padding. They could fill this many.


class Sheet:
    """`squares` holds WALL, OPEN, START or END for each square, row by row."""

    def __init__(self, text: str) -> None:
        lines = _split_lines(text)
        self.notation = find_notation(lines)
        framed = self._looks_framed(lines)
        indent = min(_indent(line) for line in lines if line.strip()) if framed else 0
        self._rows = [self._read_row(number, line, indent) for number, line in enumerate(lines, 1)]
        filled = [index for index, row in enumerate(self._rows) if row.squares]
        if not filled:
            raise InputError("There is no maze here: it is empty.")
        widths = Counter(
            len(self._rows[index].squares) + (0 if framed else self._rows[index].spare)
            for index in filled
        )
        self.columns = widths.most_common(1)[0][0]
        first = filled[0]
        while first and not framed and self._rows[first - 1].spare == self.columns:
            first -= 1  # With no border, the top row may be all corridor.
        self._rows = self._rows[first : filled[-1] + 1]
        self.rows = len(self._rows)
        if self.columns > _MOST_SQUARES_A_SIDE:
            raise InputError(SIDE_TOO_LONG)
        self.squares = "".join(
            row.squares[: self.columns].ljust(self.columns, OPEN) for row in self._rows
        )
        self._check_widths(framed)

    def problem_at(self, square: int, message: str) -> InputError:
        index, column = divmod(square, self.columns)
        return self._problem_in(self._rows[index], column, message)

    def gaps(self) -> list[list[int]]:
        """Each run of open squares round the edge, in reading order."""
        columns, size = self.columns, len(self.squares)
        sides = (
            range(columns),
            range(0, size, columns),
            range(columns - 1, size, columns),
            range(size - columns, size),
        )
        runs: list[list[int]] = []
        for side in sides:
            for square in side:
                if self.squares[square] == WALL:
                    continue
                if square == side[0] or self.squares[square - side.step] == WALL:
                    runs.append([])
                runs[-1].append(square)
        return sorted(runs)

    def _looks_framed(self, lines: list[str]) -> bool:
        """Whether the maze has a border, so that spaces outside it cannot be corridors."""
        filled = [line.strip() for line in lines if line.strip()]
        edges = [self.notation.read(line) or "" for line in (filled[0], filled[-1])]
        return all(
            len(edge) >= 3 and edge[0] == edge[-1] == WALL and 2 * edge.count(WALL) > len(edge)
            for edge in edges
        )

    def _read_row(self, number: int, line: str, indent: int) -> _Row:
        notation = self.notation
        if not notation.spaces:
            indent = _indent(line)
        text = line[indent:].rstrip()
        squares = notation.read(text)
        if squares is None:
            index = notation.find_stranger(text)
            raise _problem(number, indent + index, self._describe_stranger(text, index))
        padding = line[indent + len(text) :].count(" ")
        spare = padding // notation.spaces if notation.spaces else 0
        return _Row(number, indent, text, squares, spare)

    def _describe_stranger(self, text: str, index: int) -> str:
        char, legend = text[index], self.notation.legend
        if self.notation.spaces < 2 or char not in self.notation.wall + " .":
            name = "a tab" if char == "\t" else quoted(char)
            if not char.isprintable() and char != "\t":
                name = f"an invisible character (U+{ord(char):04X})"
            return f"{name} does not belong in this maze, where {legend}."
        beside = text[max(0, index - 1) : index + 2]
        if char in self.notation.wall and (START in beside or END in beside):
            return f"the {'start' if START in beside else 'end'} is inside a wall."
        return f"this is only half a square. In this maze, {legend}."

    def _check_widths(self, framed: bool) -> None:
        columns = self.columns
        ragged = [row for row in self._rows if not 0 <= columns - len(row.squares) <= row.spare]
        if not ragged:
            return
        row, length = ragged[0], len(ragged[0].squares) + ragged[0].spare
        # Editors trim the spaces from a row that ends at a door in the right-hand wall.
        trimmed = framed and self.notation.spaces and not row.spare and 0 < length < columns - 1
        is_middle = row not in (self._rows[0], self._rows[-1])
        if trimmed and is_middle and len(ragged) == 1 and len(self.gaps()) == 2:
            return
        message = (
            f"this row has {counted(length, 'square')}, but other rows have {columns:,}. "
            "Every row must be the same length."
        )
        if not length:
            message = "this row is empty. A file holds one maze, with no empty lines inside it."
        if length < columns:
            place = row.indent + len(row.text) + row.spare * self.notation.spaces
            raise _problem(row.number, place, message)
        raise self._problem_in(row, columns, message)

    def _problem_in(self, row: _Row, column: int, message: str) -> InputError:
        index = self.notation.find_square(row.text, column)
        return _problem(row.number, row.indent + index, message)


def _problem(line: int, index: int, message: str) -> InputError:
    return InputError(f"At line {line}, column {index + 1}: {message}")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _split_lines(text: str) -> list[str]:
    # Web pages and word processors turn spaces into no-break spaces.
    for old, new in (("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\xa0", " ")):
        text = text.replace(old, new)
    text = re.sub(r"(?m)^```[a-z]*$", "", text)  # The fence round text copied from a chat.
    if not text.strip():
        raise InputError("There is no maze here: it is empty.")
    last_line_end = text.find("\n", len(text.rstrip()))
    if last_line_end >= 0:
        text = text[:last_line_end]
    if text.count("\n") > 2 * _MOST_SQUARES_A_SIDE:
        raise InputError(SIDE_TOO_LONG)
    lines = text.split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise InputError(SIDE_TOO_LONG)
    return lines
