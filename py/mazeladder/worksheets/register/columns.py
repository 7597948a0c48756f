"""Proposing which rows and columns of a register hold the pupils' names."""

import re
from itertools import pairwise

from mazeladder.errors import Remark
from mazeladder.limits import MOST_PUZZLES
from mazeladder.messages import tr
from mazeladder.text.rows import Row
from mazeladder.text.table import SAMPLE_COLUMNS, Columns, Table, has_letters, most
from mazeladder.worksheets.register.cells import (
    is_east_asian,
    is_name,
    is_one_name,
    name_and_details,
)

_WHOSE = r"(?:(?:pupil|student|child|learner)(?:['’]?s)? ?)?(?:legal ?)?"
# The headings of each part of a name, the best first.
_GIVEN = (
    r"preferred ?((first|given|fore) ?)?name|known ?as|chosen ?name",
    r"(first|given|fore|christian) ?names?|first|名|pr[ée]nom|vorname",
)
_FAMILY = (
    r"preferred ?(last|family|sur) ?name",
    r"(last|family|sur) ?names?|last|姓|apellidos?|nachname",
)
_WHOLE = (r"full ?names?|name of (pupil|student|child)|(学生)?姓名|名字|nombre completo",)
_EITHER = (r"names?|nombres?|nom", r"pupils?|students?|child(ren)?|learners?|学生")
_OTHER_HEADING = re.compile(r"(?i)user|login|password|e-?mail|medical|notes|allerg|address")
_NOT_A_PUPIL = re.compile(
    r"(?i)^(class|year|grade|form|room|group|term|total|teacher|date|boys|girls|absent|present)\b"
    r"|(^|: *)(mrs?|ms|miss)\b|^page \d|\b(register|class|school|table)( list)?$|名单|合计|班$"
)


def find_names(table: Table) -> Columns:
    """Sets aside the rows that are not pupils, and gives the columns that are names."""
    table.find_headings(lambda index: _are_headings(table, index))
    table.set_aside(_another_table(table), tr("below the register"))
    strangers = list(filter(_is_stranger, table.body))
    if len(strangers) < len(table.body):  # Otherwise the sheets are for rooms or groups.
        table.set_aside(strangers, tr("not a pupil"))
    return table.choose_columns(lambda: _propose(table))


def _is_stranger(row: Row) -> bool:
    """A title, a total or the teacher."""
    first, *others = list(filter(has_letters, row.cells)) or [""]
    found = _NOT_A_PUPIL.search(first[:200])
    return first.endswith(":") or bool(found and (not others or found[0] == first))


def _another_table(table: Table) -> list[Row]:
    """Such as parents' numbers, after a gap and a title. Another class repeats the headings."""
    headed = {row.line for row in table.sample if row.cells == table.headings and row.cells[1:]}
    for index, (above, row) in enumerate(pairwise(table.body), 1):
        is_title = row.line > above.line + 1 and sum(map(bool, row.cells)) == 1
        if headed and is_title and headed.isdisjoint(range(above.line, row.line + 3)):
            return table.body[index:]
    return []


def _are_headings(table: Table, index: int) -> bool:
    def count(row: Row) -> int:
        return sum(len(_headed(row.cells, each)) for each in (*_GIVEN, *_FAMILY, *_WHOLE, *_EITHER))

    # Lower down, a lone word such as "Child" is more likely a name than a heading.
    is_top = all(map(_is_stranger, table.body[:index]))
    filled = [sum(map(bool, row.cells)) for row in table.body[: index + 1]]
    is_widest = filled[-1] > max(filled[:-1], default=1)
    here, *below = map(count, table.body[index : index + 2])
    return here > 0 and (is_top or is_widest) and sum(below) < 2


def _propose(table: Table) -> Columns:
    """Every column, only where commas were typed between names."""
    columns = table.columns()
    if not columns:
        return []
    if named := _by_heading(table.headings, columns) if table.headings else _lone_column(columns):
        return named
    if not table.headings and is_class_on_one_line(table):
        return None
    if not table.headings and _is_family_name_first(table):
        table.remarks.append(
            Remark(tr("Each line was read as one name, family name first."), "column")
        )
        return None
    wide = [row.line for row in table.body if any(row.cells[1:])]
    if 0 < 2 * len(wide) < len(table.body):
        line = wide[0]
        raise table.question(
            tr(
                "Line {line} holds more than one name, or more than a name. Give each name a line "
                "of its own, or say which column to print.",
                line=line,
            )
        )
    raise table.question(tr("It is not clear which column holds the names."))


def _by_heading(headings: list[str], columns: list[list[str]]) -> list[int]:
    """In the order in which they are printed."""
    names = [[name for cell in cells if (name := name_and_details(cell)[0])] for cells in columns]

    def best(patterns: tuple[str, ...]) -> list[int]:
        # Two columns with one heading may be a pupil's and a parent's, so neither will do.
        lone = [found[0] for each in patterns if len(found := _headed(headings, each)) == 1]
        usable = [at for at in lone if at < len(columns) and most(map(_is_no_code, columns[at]))]
        return sorted(usable, key=lambda at: -len(names[at]))[:1]  # The fullest.

    given, family, whole, either = map(best, (_GIVEN, _FAMILY, _WHOLE, _EITHER))
    if not whole and either and most(" " in name for name in names[either[0]]):
        whole = either
    if given and family:
        is_same_child = not whole or most(
            name in " ".join(names[whole[0]]) for name in names[given[0]]
        )
        in_order = family + given if most(map(is_east_asian, names[family[0]])) else given + family
        return in_order if is_same_child else []
    return whole or (given or either) + family


def _lone_column(columns: list[list[str]]) -> list[int]:
    """The only column of text, if nothing but numbering stands before it."""
    texts = [
        at
        for at, cells in enumerate(columns)
        if most(has_letters(name_and_details(cell)[0]) for cell in cells)
    ]
    if len(texts) != 1 or _OTHER_HEADING.match((cells := columns[texts[0]])[0]):
        return []
    is_first = all(
        re.fullmatch(r"\d{1,3}\W?", cell) for each in columns[: texts[0]] for cell in each
    )
    return texts if sum(map(bool, columns)) == 1 or (is_first and most(map(is_name, cells))) else []


def is_class_on_one_line(table: Table) -> bool:
    if len(table.body) != 1 or table.parted_by.pattern not in list(",;，；、"):
        return False
    cells = list(filter(None, table.body[0].cells[: MOST_PUZZLES + 1]))
    cells = list(map(str.title, cells)) if "".join(cells).islower() else cells
    return (len(cells) > 2 or table.parted_by.pattern == "、") and all(map(is_name, cells))


def _is_family_name_first(table: Table) -> bool:
    """A person writes "Li, Amy" with a space, and a spreadsheet parts its columns with none."""
    rows = [row for row in table.body if row.cells[1:]]
    # Among whole names, such as "Ben Ali", a line with a comma is not two children.
    whole = sum(not (row.cells[1:] or is_one_name(row.cells[0])) for row in table.body)
    return (
        table.parted_by.pattern == ","
        and all(len(row.cells) == 2 and ", " in row.text for row in rows)
        and all(is_name(cell) for row in rows for cell in row.cells)
        and most(is_one_name(row.cells[0]) for row in rows)
        and len({row.cells[1] for row in rows}) + whole > 0.7 * len(table.body)
    )


def _headed(cells: list[str], pattern: str) -> list[int]:
    plain = (re.sub(r"\(.*|[\s_.:*-]+", " ", cell[:100]).strip() for cell in cells[:SAMPLE_COLUMNS])
    heading = re.compile(f"(?i){_WHOSE}(?:{pattern})")
    return [at for at, cell in enumerate(plain) if heading.fullmatch(cell)]


def _is_no_code(cell: str) -> bool:
    """A column headed "Student" may hold numbers or logins."""
    return not re.fullmatch(r"\S*[\d@_]\S*|[a-z]+\.[a-z]+", cell)
