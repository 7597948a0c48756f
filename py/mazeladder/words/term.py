"""Parting a term's spelling list into its weeks, whether they are columns, rows or headed lists."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.limits import LONGEST_TITLE, MOST_PUZZLES, MOST_WEEKS
from mazeladder.messages import tr
from mazeladder.text.lines import one_line
from mazeladder.text.rows import Row
from mazeladder.text.table import TOP_ROWS, Table, has_letters, most
from mazeladder.words.list_cells import entries
from mazeladder.words.list_columns import find_words
from mazeladder.words.reading import SIGNATURE, read_words

_UNIT = "week|wk|list|unit|lesson|semana|lista|unidad|lecci[oó]n"
_NUMBER = (
    r"\d\d?[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|(?:thir|four|fif)teen"
)
_WEEK = re.compile(
    rf"(?i)\b(?:{_UNIT})(?:\.? ?#?| no\.? ?| of \w+ | beginning )({_NUMBER})\b"
    r"|第 ?(\w{1,3}) ?(?:周|课|单元)"
)
_COLUMN_OF_WEEKS = re.compile(rf"(?i)({_UNIT}|周次?)( (no\.?|number|#|beginning|commencing|of))?")
_ANY_NAME = re.compile(r"==(.+)==")
_AROUND = " \t,;:：.-–—*_"
_REVISION = re.compile(r"(?i)revis|review|repaso|复习")
_SEASON = "(?:autumn|fall|winter|spring|summer)"
_PART_OF_A_YEAR = re.compile(rf"(?i)\W*({_SEASON} term(?: \d)?|(?:{_SEASON}|term) \d)\W*")
# Lines about a week, as "Focus: homophones" is, and those between weeks.
_ABOUT = r"focus|rule|pattern|topic|theme|objective|sound|notes?|dates?|tema|regla|主题"
_ASIDE = re.compile(rf"\W*((?![a-z])(?i:(spelling |phonics )?({_ABOUT})) ?[:：]|(?i:half.?term\b))")
_LABELS_AN_ASIDE = re.compile(rf"(?i)(spelling |phonics )?({_ABOUT}):?")


class WeekText(NamedTuple):
    name: str
    text: str  # a spelling list of its own

    def is_called(self, name: str) -> bool:
        """By its whole name, or by its number alone."""
        found = _WEEK.search(self.name)
        return name.casefold() in (self.name.casefold(), found and (found[1] or found[2]))

    def __str__(self) -> str:
        return f"== {self.name} ==\n{self.text}"


class _Piece(NamedTuple):
    """Part of a row, and the week that it is in."""

    name: str
    start: tuple[int, int]  # Two weeks may have one name, so this says where the name stands.
    text: str


def read_weeks(table: Table) -> list[WeekText]:
    """If the table does not name several weeks, there are none, and it is left unread."""
    rows = table.body
    if rows and _ANY_NAME.fullmatch(_typed(rows[0])):
        pieces = _under_headings(table)
    elif heads := next(filter(_heads_columns, rows[:TOP_ROWS]), None):
        table.headings = heads.cells
        pieces = _in_columns(table)
    elif place := _column_of_weeks(rows):
        pieces = _in_rows(table, *place)
    elif _count_headed_lists(rows) > 1:
        pieces = _under_headings(table)
    else:
        return []
    return _gathered(pieces)


def read_spelling(table: Table) -> list[str]:
    """The weeks, or the words if it has none, as a link's `spelling` holds them."""
    return list(map(str, read_weeks(table))) or finish(read_words(table, as_typed=True))


def _gathered(pieces: Iterator[_Piece]) -> list[WeekText]:
    found: dict[tuple[str, tuple[int, int]], list[str]] = {}
    for count, (name, start, text) in enumerate(pieces):
        if has_letters(text):
            found.setdefault((one_line(name).strip(_AROUND)[:LONGEST_TITLE], start), []).append(
                text
            )
        if len(found) > MOST_WEEKS or count > MOST_WEEKS * MOST_PUZZLES:
            raise InputError(
                tr("That term is too long. The limit is {limit} weeks.", limit=MOST_WEEKS)
            )
    if not found:
        raise InputError(tr("There are no words in this spelling list."))
    weeks, names = [], list[str]()
    for (name, _), lines in found.items():
        names.append(name)
        turn = names.count(name)
        is_plain = all(len(line.split()) == 1 for line in lines)
        text = (", " if is_plain else "\n").join(lines)
        weeks.append(WeekText(f"{name} ({turn})" if turn > 1 else name, text))
    return weeks


def _is_name(cell: str) -> bool:
    return len(cell) <= LONGEST_TITLE and bool(_WEEK.search(cell))


def _heads_columns(row: Row) -> bool:
    return sum(map(_is_name, row.cells)) > 1


def _in_columns(table: Table) -> Iterator[_Piece]:
    heads = None
    for row, columns in table.read(table.choose_columns(lambda: None)):
        if _heads_columns(row) or (heads and all(map(_is_name, filter(None, row.cells)))):
            heads = row
            table.used_rows.add(row.line)
        elif not heads:
            table.skip_row(row, tr("a title"))
        elif _LABELS_AN_ASIDE.fullmatch(row.cells[0]) and not _is_name(heads.cells[0]):
            table.skip_row(row, tr("a heading"))
        else:
            for at in columns:
                head = "".join(heads.cells[at : at + 1])
                if _is_name(head) or _REVISION.search(head):
                    table.use(row, at)
                    yield _Piece(head, (heads.line, at), row.cells[at])


def _column_of_weeks(rows: Sequence[Row]) -> tuple[int, Row | None] | None:
    """The column that says which week each row is for, and the row of headings, if there is one."""
    wide = [row for row in rows if sum(map(bool, row.cells)) > 1]
    for at in range(min(max((len(row.cells) for row in wide), default=0), MOST_WEEKS)):
        filled = [row for row in wide if any(row.cells[at : at + 1])]
        cells = [row.cells[at] for row in filled]
        is_headed = bool(cells and _COLUMN_OF_WEEKS.fullmatch(cells[0]))
        names = cells[is_headed:]
        if len(set(names)) > 1 and most(
            any(map(str.isdigit, name))
            if is_headed
            else _is_name(name) and not _heading_parts(name)[1]
            for name in names
        ):
            return at, filled[0] if is_headed else None
    return None


def _in_rows(table: Table, column: int, heads: Row | None) -> Iterator[_Piece]:
    above = list(takewhile(lambda row: not any(map(_is_name, row.cells)), table.body))
    # A title does not reach as far across as a row of headings does.
    has_headings = heads or any(sum(map(bool, row.cells)) > 2 for row in above)
    columns = find_words(table) if has_headings else table.choose_columns(lambda: None)
    name, start = "", (0, 0)
    for row, filled in table.read(columns):
        cell = "".join(row.cells[column : column + 1])
        words = [at for at in filled if at != column and has_letters(row.cells[at])]
        if heads and any(map(str.isdigit, cell)) and not _is_name(cell):
            cell = f"{heads.cells[column]} {cell}"
        if cell and cell != name and not (heads and row.line <= heads.line):
            # A word a row may be in any order. A week a row may start again at 1.
            is_lone = len(words) == 1 and len(entries(row.cells[words[0]])) == 1
            name, start = cell, (0 if is_lone else row.line, 0)
        if not (name and words):
            table.skip_row(row, tr("no word here") if name else tr("before the first week"))
            continue
        table.use(row, column)
        for at in words:
            table.use(row, at)
            yield _Piece(name, start, row.cells[at])


def _count_headed_lists(rows: Sequence[Row]) -> int:
    """A title may name a week too, but no words follow it."""
    headings = [*map(_heading, rows), ("", "")]
    return sum(bool(this and (this[1] or not below)) for this, below in pairwise(headings))


def _under_headings(table: Table) -> Iterator[_Piece]:
    rows, name, start = table.body, "", (0, 0)
    headed = [bool(_heading(row)) for row in rows]
    has_lists_below = not any(this and below for this, below in pairwise([*headed, True]))
    has_parts, part = sum(bool(_PART_OF_A_YEAR.fullmatch(_typed(row))) for row in rows) > 1, ""
    for row, columns in table.read(table.choose_columns(lambda: None)):
        if begun := _PART_OF_A_YEAR.fullmatch(_typed(row)):
            part = f"{begun[1]}, " if has_parts else ""
            if has_parts:
                table.used_rows.add(row.line)
            else:
                table.skip_row(row, tr("a heading"))
            continue
        is_picked = table.choices.columns is not None
        text = "\t".join(row.cells[at] for at in columns) if is_picked else _typed(row)
        if parts := _heading(row):
            (name, text), start = parts, (row.line, 0)
            if has_lists_below and _may_be_a_topic(text):
                name, text = (_typed(row).replace("\t", " ") if text else name), ""
            name = part + name
        if _ASIDE.match(text):
            table.skip_row(row, tr("a heading"))
        elif SIGNATURE.match(text):
            table.skip_row(row, tr("a teacher's name"))
        elif name:
            for at in columns:
                table.use(row, at)
            yield _Piece(name, start, text)
        else:
            table.skip_row(row, tr("before the first week"))


def _may_be_a_topic(text: str) -> bool:
    """Such as "ei, eigh, ey" or "words that end in -ly". Anything longer is a list of words."""
    return len(entries(text)) <= 3 and len(text.split()) <= 6


def _heading(row: Row) -> tuple[str, str] | None:
    """The week that a row begins, and what follows its name."""
    if named := _ANY_NAME.fullmatch(text := _typed(row)):
        return named[1].strip(), ""
    found = _WEEK.search(text[:LONGEST_TITLE])
    return (
        _heading_parts(text) if found and not re.search("[\t,;]", text[: found.start()]) else None
    )


def _heading_parts(text: str) -> tuple[str, str]:
    found = _WEEK.search(text)
    end = found.end() if found else 0
    note = re.match(r"( *[(（][^()（）]*[)）]|[^\t,;:：]{0,40}(?=[:：]))?", text[end:])
    end += note.end() if note else 0
    return text[:end], text[end:].strip(_AROUND)


def _typed(row: Row) -> str:
    is_as_typed = row.text and '"' not in row.text
    return (row.text if is_as_typed else "\t".join(row.cells)).strip(" \t,;")
