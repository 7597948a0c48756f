"""Cutting a file into rows, and each row into squares."""

import re
from array import array

from mazeladder.errors import InputError
from mazeladder.limits import LONGEST_SIDE
from mazeladder.maze.formats.reading.plan import NUMBERS, Row, number_as_square
from mazeladder.maze.sizes import side_too_long
from mazeladder.messages import tr

_MOST_SQUARES_A_SIDE = 2 * LONGEST_SIDE + 1
_LONGEST_LINE = 5 * _MOST_SQUARES_A_SIDE  # Room for quotes and commas.
# What a program puts before and after the rows of an array.
_CODE = re.compile(
    r"""(?x) ^[^=]{0,80}=\s* (?: (?:[\w. ]+(?:\[\])*\s*)? (?=[\[{(]) | r?(?:"{3}|'{3})\\? )
    | (?: (?<=[\]}]),? | (?<=["']), ) \s* (?:\#[ ]|//).*
    | (?:"{3}|'{3}) [\w.()]* \s*$"""
)
# A row in quotes, and the comma between two rows on one line.
_STRING = re.compile(r"""[\s\[{(]*+(?:list\()?(["'])((?:(?!\1).){2,}?)(?:\\n)?\1[\s\]}),;+]*""")
_BETWEEN_ROWS = re.compile(r"""(?<=[\]})]),\s*(?=[\[{(])|(?<=[^"',]{3}["']),\s*(?=["'][^"']{3})""")
_AROUND_A_SQUARE = " \"'[]{}()"


def split_lines(text: str) -> list[tuple[int, int, str]]:
    """Each line's number, where its text begins, and that text. An array has a line a row."""
    # Web pages turn spaces into no-break spaces, and emoji carry an invisible mark.
    text = re.sub("\r\r?\n?", "\n", text).replace("\xa0", " ").replace("\ufe0f", "")
    if not text.strip():
        raise InputError(tr("There is no maze here: it is empty."))
    if text.strip().count("\n") > 2 * _MOST_SQUARES_A_SIDE:
        raise side_too_long()
    lines: list[tuple[int, int, str]] = []
    for number, line in enumerate(text.rstrip("\n").split("\n")[: 4 * _MOST_SQUARES_A_SIDE], 1):
        begins = opening.end() if (opening := _CODE.match(line)) else 0
        line, start = _CODE.sub("", line), 0
        for piece in _BETWEEN_ROWS.split(line, _MOST_SQUARES_A_SIDE) if "," in line else [line]:
            if len(piece) > _LONGEST_LINE or len(lines) > 4 * _MOST_SQUARES_A_SIDE:
                raise side_too_long()
            start = line.index(piece, start)
            lines.append((number, begins + start, piece))
            start += len(piece)
    return lines


def plain_row(number: int, start: int, line: str) -> Row:
    """Each character is a square."""
    if string := _STRING.fullmatch(line):
        line, start = string[2], start + string.start(2)
    line = line.rstrip("\t")
    return Row(number, line, range(start, start + len(line)))


def parted_row(number: int, start: int, line: str) -> Row:
    """Squares stand between commas, tabs or brackets, or are numbers between spaces."""
    inside = line.rstrip(" ").removesuffix(",").removesuffix(";")
    bare = line.strip().rstrip(" ,;")
    if bare and bare[0] in "[{(" and bare[-1] in "]})":
        inside = bare.lstrip("[{(").rstrip("]})")
    mark = next((mark for mark in ("\t", ",", ";", "][") if mark in inside.strip()), " ")
    squares, starts, at = [], array("i"), start + line.index(inside)
    if mark == " " and not re.search(r"\d +\S|\S +\d", inside):
        return Row(number, "", starts)
    for cell in inside.split(mark):
        square = cell if len(cell) == 1 else _as_square(cell.strip(_AROUND_A_SQUARE))
        if square is None:
            return Row(number, "", starts)
        if cell or mark != " ":
            squares.append(square)
            starts.append(at + len(cell) - len(cell.lstrip(_AROUND_A_SQUARE)))
        at += len(cell) + len(mark)
    return Row(number, "".join(squares), starts)


def _as_square(cell: str) -> str | None:
    if len(cell) < 2:
        return cell or " "
    if re.fullmatch(r"-?[0-9]{1,3}(\.0*)?([eE]\+0+)?", cell) and int(float(cell)) in NUMBERS:
        return number_as_square(int(float(cell)))
    return {"true": "1", "false": "0"}.get(cell.lower())
