"""Cutting a word list into rows, rows into cells, and cells into words."""

import csv
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from itertools import islice

Row = tuple[int, list[str]]  # a line number, and the cells on that line

SAMPLE_ROWS = 200
_DELIMITERS = "\t;|,"  # The comma is last, because numbers hold commas too.
_PLAIN_MARKS = dict(zip("，、،､；؛：（）．｜\u00a0\u3000", ",,,,;;:().|  ", strict=True))
# "a)", "iv.", "一、", a ticked box and Word's round bullet are made of letters, but are not words.
_LETTER_NUMBER = re.compile(
    r"^ *(?:\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?=\s))(?=[ \t]*\w)"
    r"|\[x\]|(?-i:o)(?=\t[^\s\d]+$)"
    r"|\([一二三四五六七八九十]{1,3}\)"
    r"|[一二三四五六七八九十]{1,3}[、.](?![一二三四五六七八九十]+(?:、|$))(?=[^、\n]+$))",
    re.MULTILINE | re.IGNORECASE,
)
# Such as "busy/business". A web address or a spell checker's "cat/SM" is not that.
_ALTERNATIVES = re.compile(r"(?<!\S)[a-z]{2,}(?:/[a-z]{3,})+(?!\S)")
_NUMBERING = re.compile(r"^(?:[(#]?\d{1,9}[.):\]-]+|[①-⒛❶-➓])")
_COUNT = re.compile(r"[:=(]\d[\d.,]*\)?$")
_AROUND = '"“”„«»‹›「」『』《》[]()*_`•◦▪■□●○·‣⁃☐✓✔➢→>+-–—.…!?¡¿。！？।؟:\uf0b7\uf0a7\ufeff\u200b'
_INSIDE = "'-‐·・׳״་\u200c\u200d"
_PIECE = re.compile(r"[^\s,;|]+")


def split_lines(text: str) -> list[str]:
    text = "\n".join(text.splitlines())
    text = _LETTER_NUMBER.sub("1. ", text.replace("（", "(").replace("）", ")"))
    text = _ALTERNATIVES.sub(lambda found: found[0].replace("/", ","), text)
    for mark, plain in _PLAIN_MARKS.items():
        text = text.replace(mark, plain)
    return text.split("\n")


def split_rows(lines: list[str]) -> Iterator[Row]:
    """Every line that holds something. A cell in quotes may run over several lines."""
    sample = list(islice(filter(None, lines), SAMPLE_ROWS))
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in sample))
    if _is_quoted_csv(lines, delimiter):
        rows = _csv_rows(lines, delimiter)
    else:
        rows = ((number, line.split(delimiter)) for number, line in enumerate(lines, 1))
    return (row for row in rows if any(map(str.strip, row[1])))


def _csv_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    spaced = (f"{line}\n" for line in lines)
    reader = csv.reader(spaced, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    for cells in reader:
        yield number, cells
        number = reader.line_num + 1


def _is_quoted_csv(lines: list[str], delimiter: str) -> bool:
    if not any('"' in line for line in lines):
        return False
    try:
        deque(_csv_rows(lines, delimiter), maxlen=0)
    except csv.Error:
        return False
    return True


def pieces(cell: str) -> Iterator[str]:
    """What may be words in a cell, without numbers, bullets and quotes."""
    for match in _PIECE.finditer(cell):
        piece = match[0]
        if not piece.isalpha():
            piece = _COUNT.sub("", _NUMBERING.sub("", piece)).strip(_AROUND)
            if piece[:1] in "'‘‚" and piece[-1:] in "'’‘":
                piece = piece[1:-1]
        if has_letters(piece):
            yield piece


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_number(cell: str) -> bool:
    """Such as 12, 1,234.5, 3% or 1e-5."""
    return bool(re.fullmatch(r"[-+($£€]?\d[\d.,'’ ]*(?:[eE][-+]?\d+)?[%)]?", cell.strip()))


def is_word(word: str) -> bool:
    """Letters and their accents, perhaps with a hyphen or an apostrophe."""
    return word.isalpha() or all(
        unicodedata.category(char)[0] in "LM" or char in _INSIDE for char in word
    )
