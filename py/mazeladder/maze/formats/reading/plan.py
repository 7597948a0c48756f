"""A file's maze as a rectangle of characters, some of which are walls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.messages import tr

CORRIDORS = " .-0_·□⬜░\u3000"  # unless the user says otherwise
NUMBERS = range(-99, 1000)
_ZERO = 0xE100  # A square such as -1 is held as one private character, counted from here.


class Row(NamedTuple):
    line: int  # from 1
    squares: str
    starts: Sequence[int]  # where in its line each square begins

    def part(self, piece: slice) -> "Row":
        return Row(self.line, self.squares[piece], self.starts[piece])

    def problem_at(self, index: int, clause: str, field: str | None = None) -> InputError:
        past = max(0, index - len(self.starts) + 1)
        column = (self.starts[index - past] if self.starts else -1) + past + 1
        return InputError(
            tr(
                "At line {line}, column {column}: {clause}",
                line=self.line,
                column=column,
                clause=clause,
            ),
            field,
        )


@dataclass
class Plan:
    across: int
    squares: str  # row by row
    walls: str
    rows: Sequence[Row] = ()  # if each square stands in the file
    in_cells: bool = False  # The file draws lines, so it counts only the cells between them.
    remarks: list[Remark] = field(default_factory=list)

    @property
    def down(self) -> int:
        return len(self.squares) // self.across

    @cached_property
    def is_open(self) -> bytes:
        flags = {ord(char): char not in self.walls for char in set(self.squares)}
        return self.squares.translate(flags).encode()

    @cached_property
    def edge(self) -> list[int]:
        """The outermost squares, clockwise from the top left."""
        across, last = self.across, len(self.squares) - 1
        sides = (
            range(across),
            range(across - 1, last + 1, across),
            range(last, last - across, -1),
            range(last - across + 1, -1, -across),
        )
        return list(dict.fromkeys(square for side in sides for square in side))

    def gaps(self) -> list[list[int]]:
        """Each run of open squares round the edge, in reading order."""
        runs = [
            list(run) for is_open, run in groupby(self.edge, self.is_open.__getitem__) if is_open
        ]
        if len(runs) > 1 and runs[0][0] == 0 and runs[-1][-1] == self.edge[-1]:
            runs[0] += runs.pop()
        return sorted(map(sorted, runs))

    def square_at(self, row: int, column: int) -> int | None:
        if self.in_cells:
            row, column = 2 * row + 1, 2 * column + 1
        return row * self.across + column if row < self.down and column < self.across else None

    def place_of(self, square: int) -> tuple[int, int]:
        """Its row and column as the file counts them. A door counts as the cell inside it."""
        row, column = divmod(square, self.across)
        if self.in_cells:
            return min(row, self.down - 2) // 2, min(column, self.across - 2) // 2
        return row, column

    def problem_at(self, square: int, clause: str, field: str | None = None) -> InputError:
        row, column = divmod(square, self.across)
        if self.rows:
            return self.rows[row].problem_at(column, clause, field)
        return InputError(tr("In this maze, {clause}", clause=clause), field)


def number_as_square(number: int) -> str:
    return str(number) if 0 <= number <= 9 else chr(_ZERO + number)


def written(square: str) -> str:
    """As the file has it."""
    return str(ord(square) - _ZERO) if ord(square) - _ZERO in NUMBERS else square


def named(square: str) -> str:
    """As a sentence has it."""
    if written(square).isprintable():
        return tr("a space") if square == " " else quoted(written(square))
    if square == "\t":
        return tr("a tab")
    code_point = f"U+{ord(square):04X}"
    return tr("an invisible character ({code_point})", code_point=code_point)
