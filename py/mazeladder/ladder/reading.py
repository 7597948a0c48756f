"""Reading a word list as a user saved it, and saying what was left out."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, in_slices
from mazeladder.ladder.list_encoding import decode_list
from mazeladder.ladder.list_layout import (
    Layout,
    ends_in_number,
    find_layout,
    is_heading,
    is_total,
    split_notes,
)
from mazeladder.ladder.list_rows import (
    SAMPLE_ROWS,
    Row,
    has_letters,
    is_number,
    is_word,
    pieces,
    split_lines,
    split_rows,
)
from mazeladder.ladder.spelling import normalise_word
from mazeladder.limits import LARGEST_FILE, LONGEST_WORD, MOST_WORDS

MOST_SKIPPED_SHOWN = 300
TOO_MANY_WORDS = f"That list is too long. The limit is {MOST_WORDS:,} words."
_COMMENT = re.compile(r"\s*(#(?!\d|[\s#]*$)|//|sep=)")
_WORD_START = re.compile(r"[^\W\d_][^\s,;|，、；]*")


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class Reading:
    words: list[str]
    skipped: list[Skipped]  # only the first few hundred
    skipped_count: int
    duplicates: int
    encoding: str  # empty for pasted text
    maybe_header: str | None  # a lone first word, if it does not come again; it is in `words` too


def read_list(data: bytes | str, encoding: str = "") -> Job[Reading]:
    """The words in a file or in pasted text. The encoding is worked out if none is given."""
    if len(data) > LARGEST_FILE:
        limit = LARGEST_FILE // 1_000_000
        raise InputError(f"That list is too large. The limit is {limit} MB.", "words")
    text, encoding = (data, "") if isinstance(data, str) else decode_list(data, encoding)
    expected = _count_words(text)
    lines = split_lines(text)
    reader = _Reader(lines)
    yield from in_slices(reader.read(), "Reading the words", expected + len(lines))
    if not reader.words:
        raise InputError(_why_no_words(reader.skipped), "words")
    return Reading(
        words=list(reader.words),
        skipped=sorted(reader.skipped),
        skipped_count=reader.skipped_count,
        duplicates=reader.entries - len(reader.words),
        encoding=encoding,
        maybe_header=reader.lone_first_word if len(reader.words) > 1 else None,
    )


def _count_words(text: str) -> int:
    """Roughly, so that a list far past the limit is refused before any work is done."""
    most = MOST_WORDS + SAMPLE_ROWS  # Titles are not words.
    count = _WORD_START.subn("", text, count=most + 1)[1]
    if count > most or max(map(text.count, "\n\r,;\t|")) > 4 * MOST_WORDS:
        raise InputError(TOO_MANY_WORDS, "words")
    return count


def _why_no_words(skipped: list[Skipped]) -> str:
    if not skipped:
        return "There are no words in this list."
    line, text, reason = skipped[-1]
    return f"There are no words in this list. Line {line}, {quoted(text)}, was skipped: {reason}."


class _Reader:
    """Sorts what is on each line into words and things to skip."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.words: dict[str, None] = {}  # A dict is a set that keeps its order.
        self.entries = 0
        self.skipped: list[Skipped] = []
        self.skipped_count = 0
        self.lone_first_word: str | None = None

    def read(self) -> Generator[None, None, None]:
        rows = self._without_comments(split_rows(self.lines))
        sample = list(islice(rows, SAMPLE_ROWS))
        layout = find_layout(sample)
        for number, (line, _) in enumerate(sample[: layout.titles], 1):
            reason = "a title"
            if layout.column is not None and number == layout.titles:
                reason = f"headings (the words are in column {layout.column + 1})"
            self._skip(line, self.lines[line - 1], reason)
        body = sample[layout.titles :]
        if 1 < len(body) < SAMPLE_ROWS - layout.titles and is_total(body[-1], body[:-1]):
            line, _ = body.pop()
            self._skip(line, self.lines[line - 1], "the total of the counts")
        if body and layout.column is None:
            self.lone_first_word = _lone_word(body[0][1])
        for line, cells in chain(body, rows):
            if len(cells) == 1 and cells[0].isalpha() and not layout.column:
                self._add(line, cells[0])  # Most lists are this simple, and some are very long.
                yield
            else:
                yield from self._read_row(line, cells, layout)
            yield

    def _without_comments(self, rows: Iterator[Row]) -> Iterator[Row]:
        for line, cells in rows:
            if _COMMENT.match(cells[0]):
                self._skip(line, self.lines[line - 1], "a comment")
            else:
                yield line, cells

    def _read_row(self, line: int, cells: list[str], layout: Layout) -> Iterator[None]:
        if layout.column is not None:
            cells = cells[layout.column : layout.column + 1]
        before = self.entries + self.skipped_count
        for cell in cells:
            if not is_number(cell):
                yield from self._read_cell(line, cell, layout)
        if self.entries + self.skipped_count == before:
            self._skip(line, self.lines[line - 1], "no word here")

    def _read_cell(self, line: int, cell: str, layout: Layout) -> Iterator[None]:
        label, colon, rest = cell.partition(":")
        is_label = has_letters(label) and not is_number(rest) and not rest.startswith("/")
        if colon and is_label:
            self._skip(line, label + colon, "a heading")
            cell = rest
        cell, notes = split_notes(cell)
        for note in notes:
            self._skip(line, note, "a note in brackets")
        if not layout.has_counts and is_heading(cell):
            self._skip(line, cell, "a heading")
            return
        if not layout.spaces_separate and has_letters(cell):
            parts = re.split("[,;|\t]", cell) if layout.column is None else [cell]
            if any(len(list(islice(pieces(part), 2))) > 1 for part in parts):
                self._skip(line, cell, "more than one word")
                return
            if ends_in_number(cell) and not layout.has_counts:
                self._skip(line, cell, "a heading")
                return
        for piece in pieces(cell):
            self._add(line, piece)
            yield

    def _add(self, line: int, text: str) -> None:
        word = normalise_word(text)
        if not is_word(word):
            self._skip(line, text, "not only letters")
            return
        if len(word) > LONGEST_WORD:
            raise InputError(
                f"On line {line}, {quoted(word)} is too long. The limit is {LONGEST_WORD} "
                "characters. Put each word on a line of its own.",
                "words",
            )
        if word == self.lone_first_word and self.words:
            self.lone_first_word = None  # Heading or not, it is one of the words.
        self.words[word] = None
        self.entries += 1
        if len(self.words) > MOST_WORDS:
            raise InputError(TOO_MANY_WORDS, "words")

    def _skip(self, line: int, text: str, reason: str) -> None:
        self.skipped_count += 1
        if len(self.skipped) < MOST_SKIPPED_SHOWN:
            self.skipped.append(Skipped(line, text.strip()[:100], reason))


def _lone_word(cells: list[str]) -> str | None:
    """A word with a number or a bullet beside it is plainly one of the list."""
    text = " ".join(cells).strip()
    word = normalise_word(text)
    is_alone = list(islice(pieces(text), 2)) == [text]
    return word if is_alone and is_word(word) else None
