"""A class list, as it is typed or copied from a register."""

import csv
import re
from collections.abc import Iterable
from itertools import chain, islice

from mazeladder.errors import InputError, quoted
from mazeladder.ladder.list_rows import has_letters
from mazeladder.limits import LONGEST_PUPIL_NAME, MOST_PUZZLES
from mazeladder.paper.settings import one_line

_NUMBERING = re.compile(r"^\s*(\(?\d+[.)]|[•*-]\s)\s*")
_NAME_HEADING = re.compile(
    r"(?i)((first|last|sur|fore|full|given|family|pupil|student|child)('s)? ?)?names?"
    r"|pupils?|students?|children"
)
_TITLE = re.compile(r"(?i)(class|year|grade|form|room)\b")
_MOST_TITLE_ROWS = 8
_LONGEST_ROW = 1_000


def read_names(lines: Iterable[str]) -> tuple[list[str], list[str]]:
    """The names, and the titles and headings that stood above them."""
    later = filter(has_letters, (_NUMBERING.sub("", line[:_LONGEST_ROW]) for line in lines))
    rows = list(islice(later, _MOST_TITLE_ROWS + 1))  # The rest wait, in case there are too many.
    if len(rows) == 1 and len(together := re.split("[,;]", rows[0])) > 2:
        rows = list(filter(has_letters, together))
    skipped = []
    if len(rows) > 1 and _TITLE.match(rows[0]) and not _TITLE.match(rows[1]):
        skipped.append(rows.pop(0))
    headings, table = _name_table(rows, later)
    skipped += headings
    names = (one_line(" ".join(filter(has_letters, map(_without_details, row)))) for row in table)
    return _checked(filter(None, names)), list(map(one_line, skipped))


def _name_table(rows: list[str], later: Iterable[str]) -> tuple[list[str], Iterable[list[str]]]:
    """The rows down to the headings, if there are any, and the name cells of each row below."""
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        header = _cells(row, is_table=True)
        # Lower down, a lone word such as "Child" is more likely a name than a heading.
        if (columns := _name_columns(header)) and (index == 0 or len(header) > 1):
            below = chain(rows[index + 1 :], later)
            body = (_cells(line, is_table=len(header) > 1) for line in below)
            table = ([cells[at] for at in columns if at < len(cells)] for cells in body)
            return rows[: index + 1], table
    return [], map(_cells, chain(rows, later))


def _name_columns(header: list[str]) -> list[int]:
    """The family name goes last."""
    columns = [at for at, cell in enumerate(header) if _NAME_HEADING.fullmatch(cell)]
    return sorted(columns, key=lambda at: header[at].lower().startswith(("last", "sur", "family")))


def _cells(row: str, is_table: bool = False) -> list[str]:
    """A person writes "Smith, John" with a space, and a spreadsheet parts its columns with none."""
    if "\t" in row:
        cells = row.split("\t")
    elif is_table or row.startswith('"') or re.search(r"[,;]\S", row):
        cells = next(
            csv.reader([one_line(row)], delimiter=";" if ";" in row else ",", skipinitialspace=True)
        )
    else:
        cells = [row]
    return list(map(one_line, cells))


def _without_details(cell: str) -> str:
    """A date of birth or a mail address must never reach a sheet."""
    return re.sub(r"\S+@\S+|\d+[-/. ]\w+[-/. ]\d{2,4}", "", cell)


def _checked(found: Iterable[str]) -> list[str]:
    names = list(islice(found, MOST_PUZZLES + 1))
    if len(names) > MOST_PUZZLES:
        raise InputError(f"That is too many names. The limit is {MOST_PUZZLES}.", "names")
    for name in names:
        if len(name) > LONGEST_PUPIL_NAME:
            raise InputError(
                f"{quoted(name)} is too long for a name. "
                f"The limit is {LONGEST_PUPIL_NAME} characters. "
                "Put each name on a line of its own.",
                "names",
            )
    return names
