"""A class list. Only what is plainly a name, or what the teacher picks, reaches a sheet."""

import re

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_PUPIL_NAME, MOST_PUZZLES
from mazeladder.messages import plural, tr
from mazeladder.text.rows import GAPS, PAIRS, Row
from mazeladder.text.table import Table
from mazeladder.worksheets.register.cells import is_east_asian, is_name, name_and_details
from mazeladder.worksheets.register.columns import find_names, is_class_on_one_line

NAME_PARTINGS = (PAIRS, GAPS)
_NUMBER_OR_CLASS = re.compile(r"\d\d?|\(\d\d?[A-Za-z]?\)")


def read_names(table: Table) -> list[str]:
    """Each name as it will be printed. The table keeps a record of what was left out."""
    columns = find_names(table)
    has_commas = columns is None and table.choices.columns is None
    is_grid = table.choices.is_grid or (has_commas and is_class_on_one_line(table))
    names: list[str] = []
    for row, filled in table.read(columns):
        parts = [part for at in filled if (part := _name_in(table, row, at))]
        if parts:
            between = ", " if has_commas else "" if all(map(is_east_asian, parts)) else " "
            names += parts if is_grid else [between.join(parts)]
        elif not filled:
            table.skip_row(row, tr("no name here"))
        if len(names) > MOST_PUZZLES:
            break
    if table.sample and not names:
        raise table.question(tr("No names were found."))
    return checked_names(names)


def checked_names(names: list[str]) -> list[str]:
    if len(names) > MOST_PUZZLES:
        raise InputError(tr("That is too many names. The limit is {limit}.", limit=MOST_PUZZLES))
    for name in names:
        if len(name) > LONGEST_PUPIL_NAME:
            raise InputError(
                plural(
                    "{name} is too long for a name. The limit is {count} character. Put each name "
                    "on a line of its own.",
                    "{name} is too long for a name. The limit is {count} characters. Put each "
                    "name on a line of its own.",
                    LONGEST_PUPIL_NAME,
                    name=quoted(name),
                )
            )
    return names


def _name_in(table: Table, row: Row, column: int) -> str:
    name, details = name_and_details(row.cells[column])
    is_picked = table.choices.columns is not None or table.choices.rows.get(row.line)
    if _NUMBER_OR_CLASS.fullmatch(details):  # It is printed only if it tells two Sams apart.
        cells = (cell for each in table.body for cell in each.cells[column : column + 1])
        is_whole = sum(name_and_details(cell)[0] == name for cell in cells) > 1
    else:
        is_whole = bool(is_picked) and not name
    if is_whole:
        name, details = f"{name} {details}".strip(), ""
    elif not is_picked and len(name.split()) > 2 and not (name.islower() or is_name(name)):
        name, details = "", row.cells[column]
    if details:
        table.skip(row.line, details, tr("not plainly a name"))
    if name:
        table.use(row, column)
    return name
