"""Cutting text into rows and cells, whether a person typed it or a program exported it."""

import csv
import html
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from mazeladder.text.records import json_rows

SAMPLE_ROWS = 200
_MARKS = "\t;；|,，、"  # Commas come late, because numbers hold them too.

COMMENT = re.compile(r"#(?![\d,;\t]|[\s#]*$)|//|sep=")
NUMBERING = re.compile(
    r"""(?mx) ^[ ]* (?:
        [(（\#]? \d{1,9} (?: [.)）:\]、．]+ | [ ]+(?=[^\W\d]) ) (?!\d)      # 1.  (2)  3
      | [①-⒛❶-➓] | \[[ xX]\] | [^\w\s"\#,;|][ \t]                        # ④, a box, a bullet
      | o\t (?=[^\s\d]+$)                                                # Word's round bullet
      | (?: \(?(?i:[a-z]|[ivx]{2,5})\) | (?:[a-z]|[ivx]{2,5})\.(?=\s) ) (?=[ \t]*\w)  # a)  iv.
      | [(（][一二三四五六七八九十]{1,3}[)）]
      | [一二三四五六七八九十]{1,3}[、.] (?![一二三四五六七八九十]+$) (?=[^、\n]+$)
    ) [ ]*"""
)
_BRACKETS = r"[(（][^()（）\t]*[)）]"


class Parting(NamedTuple):
    """What parts a row's cells."""

    pattern: str
    is_pairs: bool = False  # It parts a line only once.
    fewest_lines: int = 2


# Besides the marks that spreadsheets use, a reader may allow these.
PAIRS = Parting(r"(?<![\d\s])(?:\s+[-–—]\s|\s*[:：=](?!/))(?=\W{0,9}[^\W\d])", is_pairs=True)
SPACES = Parting(r"(?<!\s)\s+(?=[^\s(（]{0,9}[^\W\d])")  # A count or note stays with its word.
GAPS = Parting(r" {2,}")


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str = ""  # as it was typed, if it was


class Cut(NamedTuple):
    rows: Iterator[Row]
    parted_by: Parting = Parting("")
    fields: Sequence[int] = ()  # the columns for a word and its meaning, if the format says


def cut_text(text: str, also_parted_by: Sequence[Parting]) -> Cut:
    if (records := json_rows(text)) is not None:
        return Cut(Row(number, cells) for number, cells in enumerate(records, 1))
    text = "\n".join(text.replace("\xa0", " ").splitlines())
    if re.match(r"\s*\d+\s*\n", text) and re.search(r"(?m)\w/(?![a-z]{3,}$)\w", text):
        return Cut(_split(text.split("\n"), Parting(r"[/\t]| (?=\w\w:)")), fields=[0])  # Hunspell
    if re.fullmatch(r"([^\n;,\t]++[,\t][^\n;,\t]++(;|$)){2,}", text.strip()):
        text = text.replace(";", "\n")  # Quizlet can put all its cards on one line.
    lines = NUMBERING.sub("", text).split("\n")
    parting = _parting(lines, also_parted_by)
    rows = (
        _csv(lines, parting.pattern) if _is_csv(lines, parting.pattern) else _split(lines, parting)
    )
    if not re.match("#(separator|html):", text):
        return Cut(rows, parting)
    # Anki names the columns that are not a card's fields, and writes its fields as HTML.
    others = re.findall(r"(?m)^#\w+ column:(\d+)", text)
    fields = [at for at in range(len(others) + 2) if str(at + 1) not in others]
    return Cut((Row(row.line, list(map(_plain, row.cells))) for row in rows), parting, fields)


def _parting(lines: list[str], others: Sequence[Parting]) -> Parting:
    """The mark that most lines hold. A looser parting must be in most of them, and come first."""
    filled = (line[:2000].strip(" ") for line in lines if line.strip() and not COMMENT.match(line))
    sample = [re.sub(f'"[^"]*"|{_BRACKETS}', "x", line) for line in islice(filled, SAMPLE_ROWS)]
    counts = {mark: sum(mark in line for line in sample) for mark in _MARKS}
    mark = max(counts, key=counts.__getitem__)
    starts = [line.partition(mark)[0] for line in sample]
    for other in others:
        count = sum(bool(re.search(other.pattern, start)) for start in starts)
        is_ahead = count >= counts[mark] if other.is_pairs else count > 2 * counts[mark]
        if is_ahead and count >= other.fewest_lines and 2 * count > len(sample):
            return other
    return Parting(mark)


def _split(lines: list[str], parting: Parting) -> Iterator[Row]:
    """A note in brackets stays whole."""
    marks = re.compile(f"{_BRACKETS}|({'[|]' if parting.pattern == '|' else parting.pattern})")
    for number, line in enumerate(lines, 1):
        line = line.strip(" |")
        if line.isalpha():  # Most lists are this simple, and some are very long.
            yield Row(number, [line], line)
            continue
        cuts = (found.span() for found in marks.finditer(line) if found[1])
        cells, start = [], 0
        for end, following in islice(cuts, 1 if parting.is_pairs else None):
            cells.append(line[start:end])
            start = following
        yield Row(number, [*cells, line[start:]], line)


def _csv(lines: list[str], mark: str) -> Iterator[Row]:
    """A cell in quotes may run over several lines."""
    ended = (f"{line}\n" for line in lines)
    reader, number = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True), 1
    for cells in reader:
        yield Row(number, cells, lines[number - 1])
        number = reader.line_num + 1


def _is_csv(lines: list[str], mark: str) -> bool:
    if len(mark) == 1 and any('"' in line for line in lines):
        with suppress(csv.Error):
            deque(_csv(lines, mark), maxlen=0)
            return True
    return False


def _plain(cell: str) -> str:
    cell = re.sub(r"<(br|/?div|/?li)\b[^<>]*>", " ", cell)
    return html.unescape(re.sub(r"<[^<>]*>|\[sound:[^\[\]]*\]", "", cell))
