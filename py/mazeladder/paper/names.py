"""A class list. Only what is plainly a name, or what the teacher picks, reaches a sheet."""

import re

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.limits import LONGEST_PUPIL_NAME, MOST_PUZZLES
from mazeladder.paper.name_columns import has_name_heading, name_columns
from mazeladder.paper.settings import one_line
from mazeladder.text.rows import GAPS, NUMBERING, PAIRS, Row
from mazeladder.text.table import Columns, Table, has_letters, most

NAME_PARTINGS = (PAIRS, GAPS)
_NOT_A_PUPIL = re.compile(
    r"(?i)^(class|year|grade|form|room|group|term|total|teacher|date|page \d|mrs?|ms|miss)\b"
    r"|\b(register|class|school)( list)?$|名单|合计|班$"
)
_OTHER_HEADING = re.compile(r"(?i)(user|login|password|e-?mail|medical|notes|allerg|address)")
# A note, a date, a code or an address after a name, and all that follows it.
_DETAILS = re.compile(r"(?s)([(（\[:：;；|\t]|\s[-–—]\s|(?<!\S)[^\s(（]*[\d@]).*")
_PARTICLES = re.compile(r"\b(d[aeiou]s?|de[lnr]|della|v[ao]n|l[ae]|bin|binti|[ae]l|y|d)\b['’-]?")


def read_names(table: Table) -> list[str]:
    """Each name as it will be printed. The table keeps a record of what was left out."""
    table.find_headings(lambda index: _are_headings(table, index))
    strangers = list(filter(_is_stranger, table.body))
    if len(strangers) < len(table.body):  # Otherwise the sheets are for rooms or groups.
        table.set_aside(strangers, "not a pupil")
    columns = table.choose_columns(lambda: _propose(table))
    is_typed_with_commas = columns is None and table.choices.columns is None
    names: list[str] = []
    for row, filled in table.read(columns):
        parts = [part for at in filled if (part := _name_in(table, row, at))]
        if is_typed_with_commas and _is_class_on_one_line(table):
            names += parts
        elif parts:
            names.append((", " if is_typed_with_commas else " ").join(parts))
        elif not filled:
            table.skip_row(row, "no name here")
        if len(names) > MOST_PUZZLES:
            break
    if table.sample and not names:
        raise table.question("No names were found.")
    return checked_names(names)


def checked_names(names: list[str]) -> list[str]:
    if len(names) > MOST_PUZZLES:
        raise InputError(f"That is too many names. The limit is {MOST_PUZZLES}.")
    for name in names:
        if len(name) > LONGEST_PUPIL_NAME:
            raise InputError(
                f"{quoted(name)} is too long for a name. "
                f"The limit is {LONGEST_PUPIL_NAME} characters. "
                "Put each name on a line of its own."
            )
    return names


def _name_in(table: Table, row: Row, column: int) -> str:
    name, details = _parted(row.cells[column])
    is_picked = table.choices.columns is not None or table.choices.rows.get(row.line)
    if re.fullmatch(r"\d\d?", details):  # It is a mark, unless it tells two Sams apart.
        is_whole = sum(cell.startswith(name) for each in table.body for cell in each.cells[:9]) > 1
    else:
        is_whole = bool(is_picked) and not name
    if is_whole:
        name, details = f"{name} {details}".strip(), ""
    elif not is_picked and len(name.split()) > 2 and not (name.islower() or _is_name(name)):
        name, details = "", row.cells[column]
    if details:
        table.skip(row.line, details, "not plainly a name")
    if name:
        table.use(row, column)
    return name


def _parted(cell: str) -> tuple[str, str]:
    """The name that a cell begins with, and the details after it."""
    text = NUMBERING.sub("", cell[:1000])
    end = details.start() if (details := _DETAILS.search(text)) else len(text)
    return one_line(text[:end]).strip(", "), one_line(text[end:])


def _is_name(cell: str) -> bool:
    name, details = _parted(cell)
    words = _PARTICLES.sub("", name).split()
    is_initial = len(name) < 2 and name.isascii()
    return not (details or is_initial or len(words) > 5 or any(map(str.islower, words)))


def _is_stranger(row: Row) -> bool:
    """A title, a total or the teacher."""
    first, *others = list(filter(has_letters, row.cells)) or [""]
    found = _NOT_A_PUPIL.search(first[:200])
    return first.endswith(":") or bool(found and (not others or found[0] == first))


def _are_headings(table: Table, index: int) -> bool:
    # Lower down, a lone word such as "Child" is more likely a name than a heading.
    is_top = all(map(_is_stranger, table.body[:index]))
    filled = [sum(map(bool, row.cells)) for row in table.body[: index + 1]]
    is_widest = filled[-1] > max(filled[:-1], default=1)
    return has_name_heading(table.body[index].cells) and (is_top or is_widest)


def _propose(table: Table) -> Columns:
    """Every column, only where commas were typed between names."""
    columns = table.columns()
    texts = [
        at for at, cells in enumerate(columns) if most(has_letters(_parted(c)[0]) for c in cells)
    ]
    if table.headings:
        if named := name_columns(table.headings, columns):
            return named
    elif _is_class_on_one_line(table):
        return None
    elif _is_family_name_first(table):
        table.remarks.append(Remark("Each line was read as one name, family name first.", "column"))
        return None
    elif len(texts) == 1:
        cells, is_alone = columns[texts[0]], sum(map(bool, columns)) == 1
        if (is_alone or most(map(_is_name, cells))) and not _OTHER_HEADING.match(cells[0]):
            return texts
    if not table.body:
        return []
    raise table.question("It is not clear which column holds the names.")


def _is_class_on_one_line(table: Table) -> bool:
    if len(table.body) != 1 or table.parted_by.pattern not in list(",;，；、"):
        return False
    cells = list(filter(None, table.body[0].cells[: MOST_PUZZLES + 1]))
    cells = list(map(str.title, cells)) if "".join(cells).islower() else cells
    return (len(cells) > 2 or table.parted_by.pattern == "、") and all(map(_is_name, cells))


def _is_family_name_first(table: Table) -> bool:
    """A person writes "Li, Amy" with a space, and a spreadsheet parts its columns with none."""
    rows = [row for row in table.body if row.cells[1:]]
    return (
        table.parted_by.pattern == ","
        and all(len(row.cells) == 2 and ", " in row.text for row in rows)
        and all(_is_name(cell) for row in rows for cell in row.cells)
        and most(" " not in _PARTICLES.sub("", row.cells[0]).strip() for row in rows)
        and len({row.cells[1] for row in rows}) > 0.7 * len(table.body)
    )
