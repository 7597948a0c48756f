"""Reading the words of a list as a user saved it."""

import re
from collections.abc import Generator, Iterator

from mazeladder.errors import InputError, Remark, quoted
from mazeladder.jobs import Job, in_slices
from mazeladder.limits import LONGEST_WORD, MOST_PUZZLES, MOST_WORDS
from mazeladder.messages import Lazy, plural, tr
from mazeladder.text.rows import PAIRS, SPACES, Row
from mazeladder.text.table import Table, has_letters, most, too_many_words
from mazeladder.words.letters import normalise_word
from mazeladder.words.list_cells import LABEL, NOTE, ends_in_number, entries, is_word
from mazeladder.words.list_columns import WORD_HEADING, find_words

WORD_PARTINGS = (PAIRS, SPACES)
PHRASE = Lazy("more than one word")
SIGNATURE = re.compile(
    r"(Mrs?|Ms|Miss|Mx|Dr|Sra?)\.? (?!Mrs?\b|Ms\b|Miss\b|Dr\b)[A-Z][\w'’-]+(,|$)"
)
_LABEL_BEFORE_WORDS = re.compile(r"[^:：]*[^\W\d][^:：]*[:：](?!/|\s*\d[\d.,]*$)")


def read_words(table: Table, as_typed: bool = False) -> Job[list[str]]:
    """The table keeps a record of what was left out. Only `as_typed` keeps capitals."""
    reader = _WordReader(table)
    yield from in_slices(reader.read(), tr("Reading the words"), 2 * table.size + 1)
    words = list(reader.words)
    if not words:
        why = [
            tr("Line {line}, {text}, was skipped: {why}.", line=line, text=quoted(text), why=why)
            for line, text, why in table.skipped
        ]
        raise InputError(
            " ".join([tr("There are no words in this list."), *why[-1:]]),
            "column" if any(row.cells[1:] for row in table.sample) else None,
        )
    table.repeats = reader.entries - len(words)
    if reader.columns is None and len(table.used_columns) == 2 and len(table.used_rows) > 1:
        table.remarks.append(Remark(tr("Both columns were read as words."), "column"))
    if reader.spaces_separate and table.parted_by != SPACES and len(table.used_columns) > 1:
        table.remarks.append(Remark(tr("Phrases were cut into words."), "column"))
    if WORD_HEADING.fullmatch(words[0]) and len(table.used_columns) == 1 and not table.headings:
        table.remarks.append(
            Remark(tr("Kept {word}, though it may be a heading.", word=quoted(words[0])))
        )
    return [reader.capitalised.get(word, word) for word in words] if as_typed else words


class _WordReader:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.columns = find_words(table)
        self.words: dict[str, None] = {}  # A dict is a set that keeps its order.
        self.capitalised: dict[str, str] = {}
        self.entries = 0
        used = [c for at, c in enumerate(table.columns()) if at in (self.columns or [at])]
        cells = [cell for column in used for cell in column if has_letters(cell)]
        # With counts, "year 30" is a word. Without, it is a heading.
        self.has_counts = most(map(ends_in_number, cells)) and not all(map(LABEL.fullmatch, cells))
        found = (entries(cell.rpartition(":")[2]) for cell in cells if not LABEL.fullmatch(cell))
        sizes = [len(words) for each in found for words in each]
        phrases = len(sizes) - sizes.count(1)
        # If they do not, "ice cream" is a phrase and not two words.
        self.spaces_separate = phrases > sizes.count(1) or phrases == sizes.count(1) > 1

    def read(self) -> Generator[None, None, None]:
        table = self.table
        for row, columns in table.read(self.columns):
            before = self.entries + table.skipped_count
            for column in columns:
                cell = row.cells[column]
                for text in (cell,) if cell.isalpha() else self._words_in(cell, row):
                    self._add(text, row, column)
                    yield
            if self.entries + table.skipped_count == before:
                table.skip_row(row, tr("no word here"))
            yield

    def _words_in(self, cell: str, row: Row) -> Iterator[str]:
        skip, is_insisted_on = self.table.skip, self.table.choices.rows.get(row.line)
        if labelled := _LABEL_BEFORE_WORDS.match(cell[:200]):
            skip(row.line, labelled[0], tr("a heading"))
            cell = cell[labelled.end() :]
        if has_letters(NOTE.sub("", cell)):
            for note in NOTE.findall(cell):
                skip(row.line, note, tr("a note in brackets"))
        is_a_count = self.has_counts and not cell.istitle()
        if LABEL.fullmatch(cell) and not (is_a_count or (is_insisted_on and len(row.cells) == 1)):
            skip(row.line, cell, tr("a heading"))
            return
        for words in entries(cell):
            if len(words) == 1 or self.spaces_separate or is_insisted_on:
                yield from words
            else:
                skip(row.line, " ".join(words), str(PHRASE))

    def _add(self, text: str, row: Row, column: int) -> None:
        word = normalise_word(text)
        if not is_word(word):
            self.table.skip(row.line, text, tr("not only letters"))
            return
        if len(word) > LONGEST_WORD:
            raise InputError(
                plural(
                    "On line {line}, {word} is too long. The limit is {count} character. Put each "
                    "word on a line of its own.",
                    "On line {line}, {word} is too long. The limit is {count} characters. Put "
                    "each word on a line of its own.",
                    LONGEST_WORD,
                    line=row.line,
                    word=quoted(word),
                )
            )
        self.table.use(row, column)
        self.words[word] = None
        if text[0].isupper() and len(self.words) <= MOST_PUZZLES:
            self.capitalised[word] = word.capitalize()
        self.entries += 1
        if len(self.words) > MOST_WORDS:
            raise too_many_words()
