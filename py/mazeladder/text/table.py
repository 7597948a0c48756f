"""A user's list as a table: which part of it they chose, and what was left out.

A reader of words, names or clues proposes the rows and columns. The user's choices come first.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.limits import LARGEST_FILE, MOST_TABLE_CELLS, MOST_WORDS
from mazeladder.messages import listed, plural, tr
from mazeladder.text.decoding import USUAL_ENCODINGS, decode
from mazeladder.text.rows import COMMENT, SAMPLE_ROWS, Cut, Parting, Row, cut_text
from mazeladder.text.workbook import is_workbook, read_workbook

TOP_ROWS = 8  # Titles and headings are looked for in so many.
SAMPLE_COLUMNS = 100
_MOST_SKIPPED_KEPT = 300
_MOST_SKIPPED_REPORTED = 5

Columns = Sequence[int] | None  # None is every column.


class Choices(NamedTuple):
    encoding: str = ""
    tab: str = ""  # of an Excel file
    columns: Sequence[str] | None = None  # headings, numbers from 1, or "all"
    rows: Mapping[int, bool] = {}  # by line: whether to use it, whatever was proposed
    each_cell: bool = False  # is an entry of its own, as it is with "all"

    @property
    def is_grid(self) -> bool:
        return self.each_cell or self.columns == ["all"]


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


class Table:
    def __init__(
        self, source: bytes | str, also_parted_by: Sequence[Parting], choices: Choices | None = None
    ) -> None:
        self.choices = choices or Choices()
        self.assumed_encoding = ""
        self.tabs: list[str] = []
        self.size = len(source)
        rows, self.parted_by, self.fields = self._cut(source, also_parted_by)
        stripped = (Row(line, list(map(str.strip, cells)), text) for line, cells, text in rows)
        self._rest = (row for row in stripped if any(row.cells))
        self.sample = list(islice(self._rest, SAMPLE_ROWS))
        self.headings: list[str] = []
        self.skipped: list[Skipped] = []  # only the first few hundred
        self.skipped_count = 0
        self.repeats = 0
        self.remarks: list[Remark] = []  # about what a reader guessed
        self.used_rows: set[int] = set()  # of the sample
        self.used_columns: dict[int, None] = {}  # A dict is a set that keeps its order.
        self._filled_columns: set[int] = set()
        self.body = list(filter(self._is_wanted, self.sample))

    def _cut(self, source: bytes | str, also_parted_by: Sequence[Parting]) -> Cut:
        if len(source) > LARGEST_FILE:
            raise InputError(
                tr("That list is too large. The limit is {limit} MB.", limit=LARGEST_FILE // 10**6)
            )
        if isinstance(source, bytes) and is_workbook(source):
            rows, self.tabs = read_workbook(source, self.choices.tab)
            return Cut(iter(rows))
        if isinstance(source, bytes):
            source, self.assumed_encoding = decode(source, self.choices.encoding)
        most = MOST_WORDS + SAMPLE_ROWS  # Titles are not words.
        self.size = re.subn(r"[^\W\d_][^\s,;|，、；]*", "", source, count=most + 1)[1]
        if self.size > most or max(map(source.count, "\n\r,;\t|")) > MOST_TABLE_CELLS:
            raise too_many_words()
        return cut_text(source, also_parted_by)

    def _is_wanted(self, row: Row) -> bool:
        if row.line in self.choices.rows:
            return self.choices.rows[row.line]
        if COMMENT.match(row.text or row.cells[0]):
            return self.skip_row(row, tr("a comment"))
        if row.cells == self.headings:
            return self.skip_row(row, tr("headings"))
        return any(map(has_letters, row.cells)) or self.skip_row(row, tr("no word here"))

    def columns(self, below: int = 0) -> list[list[str]]:
        """The filled cells of each column of the body, cut short, to judge it by."""
        rows = (row.cells[:SAMPLE_COLUMNS] for row in self.body[below:])
        return [[cell[:200] for cell in column if cell] for column in zip_longest(*rows)]

    def set_aside(self, rows: Iterable[Row], reason: str) -> None:
        for row in rows:
            if not self.choices.rows.get(row.line):
                self.body.remove(row)
                self.skip_row(row, reason)

    def find_headings(self, are_headings: Callable[[int], bool]) -> None:
        """Sets aside the first top row that passes, or that has the headings the user named."""
        named = {name.lower() for name in self.choices.columns or () if not name.isdecimal()}
        named -= {"all"}
        for index, row in enumerate(self.body[:TOP_ROWS]):
            if named <= set(map(str.lower, row.cells)) if named else are_headings(index):
                self.headings = row.cells
                self.set_aside(self.body[:index], tr("a title"))
                self.set_aside(
                    [each for each in self.body if each.cells == row.cells], tr("headings")
                )
                return

    def choose_columns(self, propose: Callable[[], Columns]) -> Columns:
        chosen = self.choices.columns
        if chosen is None:
            return propose()
        return None if list(chosen) == ["all"] else list(dict.fromkeys(map(self._number, chosen)))

    def _number(self, name: str) -> int:
        headings = [heading.lower() for heading in self.headings]
        width = max((len(row.cells) for row in self.sample), default=0)
        if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= width:
            return int(name) - 1
        if name.lower() not in headings:
            raise self.question(tr("There is no column {name}.", name=quoted(name)))
        return headings.index(name.lower())

    def question(self, sentence: str) -> InputError:
        """Asks the user to choose the columns, and shows what there is to choose from."""
        cells = self.headings or max((row.cells for row in self.body), key=len, default=[])
        shown = [f"{at} {quoted(cell, 20)}" for at, cell in enumerate(cells[:12], 1) if cell]
        error = InputError(sentence, "column")
        # The page shows the table instead.
        error.add_note(tr("The columns are: {columns}.", columns=listed(shown)))
        return error

    def read(self, columns: Columns) -> Iterator[tuple[Row, Sequence[int]]]:
        """Each row that is left, with those of the columns that it fills. Call this once."""
        for row in chain(self.body, filter(self._is_wanted, self._rest)):
            filled = [at for at, cell in enumerate(row.cells) if cell]
            self._filled_columns.update(filled)
            yield row, filled if columns is None else [at for at in columns if at in filled]

    def use(self, row: Row, column: int) -> None:
        self.used_columns[column] = None
        if row.line <= self.sample[-1].line:
            self.used_rows.add(row.line)

    def skip_row(self, row: Row, reason: str) -> bool:
        self.skip(row.line, row.text or ", ".join(filter(None, row.cells)), reason)
        return False

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped_count += 1
        if len(self.skipped) < _MOST_SKIPPED_KEPT:
            self.skipped.append(Skipped(line, text.strip()[:100], reason))

    def skipped_by_reason(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for _, text, reason in self.skipped:
            groups.setdefault(tr("Skipped: {reason}.", reason=reason), []).append(text)
        return groups

    def guesses(self) -> list[str]:
        """About pasted text: the columns left out, and the reader's remarks."""
        return [sentence for sentence, choice in self.report() if choice]

    def report(self, entries: Sequence[str] = ()) -> list[Remark]:
        """All that was assumed or left out, for a user who cannot see the table."""
        report = []
        if assumed := self.assumed_encoding:
            first = listed(map(quoted, [e for e in entries if not e.isascii()][:5] or entries[:5]))
            encoding = USUAL_ENCODINGS.get(assumed, assumed)
            report.append(
                Remark(
                    tr(
                        "Not Unicode, so read as {encoding}: {first}.",
                        encoding=encoding,
                        first=first,
                    ),
                    "encoding",
                )
            )
        if self.tabs[1:] and not self.choices.tab:
            read, *others = map(quoted, self.tabs)
            report.append(
                Remark(
                    tr("Read the tab {read}, not {others}.", read=read, others=listed(others)),
                    "tab",
                )
            )
        shown = sorted(self.skipped)[:_MOST_SKIPPED_REPORTED]
        report += [
            Remark(
                tr("Skipped {text} on line {line}: {why}.", text=quoted(text), line=line, why=why)
            )
            for line, text, why in shown
        ]
        if more := self.skipped_count - len(shown):
            report.append(
                Remark(plural("Skipped {count:,} more.", "Skipped {count:,} more.", more))
            )
        if self.repeats:
            report.append(
                Remark(
                    plural(
                        "Left out {count:,} duplicate.",
                        "Left out {count:,} duplicates.",
                        self.repeats,
                    )
                )
            )
        headings = dict(enumerate(self.headings))
        if left_out := [
            _column_name(at + 1, headings.get(at, ""))
            for at in sorted(self._filled_columns - self.used_columns.keys())[:SAMPLE_COLUMNS]
        ]:
            report.append(Remark(tr("Left out {columns}.", columns=listed(left_out)), "column"))
        return report + self.remarks


def _column_name(number: int, heading: str) -> str:
    if heading:
        return tr("column {number} ({heading})", number=number, heading=quoted(heading))
    return tr("column {number}", number=number)


def too_many_words(field: str | None = None) -> InputError:
    return InputError(
        plural(
            "That list is too long. The limit is {count:,} word.",
            "That list is too long. The limit is {count:,} words.",
            MOST_WORDS,
        ),
        field,
    )


def split_columns(text: str) -> list[str]:
    """Such as "2, 1" or "Surname", as `Choices` holds them."""
    return [name.strip() for name in text.split(",")]


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def most(answers: Iterable[object]) -> bool:
    votes = list(map(bool, answers))
    return 2 * sum(votes) > len(votes)
