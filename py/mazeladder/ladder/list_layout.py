"""Working out from its first rows how a word list is laid out."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from math import isclose

from mazeladder.errors import InputError, quoted
from mazeladder.ladder.list_rows import Row, has_letters, is_number, pieces


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD_HEADINGS = _word_set("""
    word words spelling spellings term terms vocabulary lemma headword palabra
    palabras mot mots wort wörter parola parole palavra palavras woord слово слова 词
    词语 单词 词汇 生词 生字 汉字 詞語 單詞 単語 단어
""")
_OTHER_HEADINGS = _word_set("""
    count counts frequency freq rank no number id index score length level week date
    note notes meaning definition translation example sentence type category pos
    difficulty frecuencia significado fréquence anzahl häufigkeit pinyin 拼音 序号 次数 词频
    频率 释义
""")
_TITLE = re.compile(
    r"(?i)\b(word ?list|spelling (list|words|test)|(week|list|unit|year|grade|lesson) \d+)"
    r"|look\W+(say\W+)?cover\W+write"
    r"|词语表|生字表|单词表|词汇表|第.{1,3}(周|课|单元)"
)
_NOTE = re.compile(r"\([^\d()]+\)")
_MEANING = re.compile(r"[^\W\d](\s+[-–—=]\s+|:\s*|=)[^\W\d]")
_SENTENCE = re.compile(r"\w\W+[A-Z]\w*(,? [\w'’]+){2,}[.!?]$")  # after a word
_MOST_TITLE_ROWS = 8


@dataclass(frozen=True)
class Layout:
    titles: int  # how many rows stand above the words
    column: int | None  # which holds the words, if the last of those rows names the columns
    spaces_separate: bool  # If not, "ice cream" is a phrase, not two words.
    has_counts: bool  # If not, "Week 4" is a heading, not a word and its count.


def find_layout(sample: list[Row]) -> Layout:
    rows = [(line, [cell[:200].strip() for cell in cells[:50]]) for line, cells in sample]
    table = [cells for _, cells in rows]
    for index, cells in enumerate(table[:_MOST_TITLE_ROWS]):
        if _is_header(cells, table[index + 1 :]):
            return Layout(index + 1, _word_column(rows[index:]), False, True)
        if _are_group_names(cells, table[index + 1 :]):
            return Layout(index + 1, None, False, False)
        is_plain = all(map(str.isalpha, cells)) and not _TITLE.search(" ".join(cells))
        if len(cells) > 1 and is_plain and not _has_counts(table[index + 2 :]):
            break  # The words have begun, and "word" and "number" may be two of them.
    titles = 0
    while titles < min(_MOST_TITLE_ROWS, len(rows) - 1) and _is_title(table[titles:]):
        titles += 1
    body = table[titles:]
    if _has_other_columns(body):
        raise _unclear_columns(rows[titles])
    return Layout(titles, None, _spaces_separate(body), _has_counts(body))


def split_notes(cell: str) -> tuple[str, list[str]]:
    """In "cat (noun)", the brackets hold a note."""
    rest = _NOTE.sub(" ", cell)
    return (rest, _NOTE.findall(cell)) if has_letters(rest) else (cell, [])


def is_heading(cell: str) -> bool:
    """Such as "Week 4"."""
    return bool(_TITLE.fullmatch(cell.strip()))


def ends_in_number(cell: str) -> bool:
    return bool(re.search(r"\s\(?\d+\)?$", cell[-20:].rstrip()))


def is_total(last: Row, above: list[Row]) -> bool:
    """A spreadsheet may end by adding up its counts. But "total" is also a word."""
    if _words(" ".join(last[1]).lower()) not in (["total"], ["totals"], ["sum"], ["合计"]):
        return False
    columns = _columns([cells for _, cells in above])
    return any(
        _amount(cell) > 0 and isclose(_amount(cell), sum(map(_amount, column)), rel_tol=0.001)
        for cell, column in zip(last[1], columns, strict=False)
    )


def _amount(cell: str) -> float:
    digits = cell.strip().replace(",", "")
    return float(digits) if digits.replace(".", "", 1).isdecimal() else 0


def _most(answers: list[bool]) -> bool:
    return sum(answers) * 2 > len(answers)


def _words(cell: str) -> list[str]:
    return [] if is_number(cell) else list(pieces(split_notes(cell)[0]))


def _columns(body: list[list[str]]) -> list[list[str]]:
    """The filled cells of each column."""
    width = max(map(len, body), default=0)
    return [[row[at] for row in body if row[at : at + 1] and row[at]] for at in range(width)]


def _names(cell: str, headings: frozenset[str]) -> bool:
    words = re.findall(r"[^\W\d_]+", cell.lower())
    return 0 < len(words) <= 2 and not headings.isdisjoint(words)


def _is_header(cells: list[str], below: list[list[str]]) -> bool:
    filled = [cell for cell in cells if cell]
    if any(map(is_number, filled)) or len(cells) < 2:
        return False
    if not below:
        return (
            len(cells) == 2
            and _names(cells[0], WORD_HEADINGS)
            and _names(cells[1], _OTHER_HEADINGS)
        )
    if not _most([len(row) == len(cells) for row in below]) and len(below[0]) != len(cells):
        return False
    if len(filled) < 2:  # A spreadsheet pads its title with empty cells.
        return False
    if _names(cells[0], WORD_HEADINGS) and not any(any(row[1:]) for row in below):
        return True  # The other columns are for a child to fill in.
    if any(_names(cell, WORD_HEADINGS) for cell in filled) and any(
        _names(cell, _OTHER_HEADINGS) and not _names(cell, WORD_HEADINGS) for cell in filled
    ):
        return True
    return any(map(is_number, below[0])) and any(
        cell and _most(list(map(is_number, column)))
        for cell, column in zip(cells, _columns(below), strict=False)
    )


def _are_group_names(cells: list[str], below: list[list[str]]) -> bool:
    """Such as "Red, Blue, Green", above three columns of words in small letters."""
    is_grid = len(cells) > 1 and len(below) > 1 and all(len(row) == len(cells) for row in below)
    return (
        is_grid
        and all(cell.istitle() and not _names(cell, WORD_HEADINGS) for cell in cells)
        and all(cell.islower() and cell.isalpha() for row in below for cell in row if cell)
    )


def _word_column(rows: list[Row]) -> int:
    header, *body = (cells for _, cells in rows)
    texts = [at for at, column in enumerate(_columns(body)) if _is_text(column)]
    named = [at for at in texts if _names("".join(header[at : at + 1]), WORD_HEADINGS)]
    exact = [at for at in named if header[at].lower() in WORD_HEADINGS]
    choices = exact or named or texts or [0]
    if len(choices) > 1:
        raise _unclear_columns(rows[0])
    return choices[0]


def _is_text(column: list[str]) -> bool:
    return _most([bool(_words(cell)) for cell in column])


def _is_title(table: list[list[str]]) -> bool:
    """A title is unlike the rows below it."""
    cells, *below = table
    text = " ".join(cells).strip()
    words = _words(text)
    if not words or text.endswith(":"):
        return True
    if ":" in text and sum(map(bool, cells)) > 1:  # A label, and then the first words.
        return False
    if len(words) == 1:
        return bool(_TITLE.search(text)) and not (text.islower() and _has_counts(below))
    if _TITLE.search(text):
        return True
    if not _spaces_separate(below):
        phrases = [len(_words(cell)) > 1 for cell in cells if cell]
        is_wider = _most([len(_words(" ".join(row))) == 1 for row in below])
        return all(phrases) or (any(phrases) and is_wider)
    is_plain_below = not any(_is_mixed_case(" ".join(row)) for row in below[-3:])
    return _is_mixed_case(text) and is_plain_below


def _is_mixed_case(text: str) -> bool:
    return text not in (text.lower(), text.upper())


def _spaces_separate(body: list[list[str]]) -> bool:
    sizes = [len(_words(cell.split(":")[-1])) for row in body for cell in row]
    return sum(size > 1 for size in sizes) >= max(1, sizes.count(1))


def _has_counts(body: list[list[str]]) -> bool:
    return _most([any(is_number(cell) or ends_in_number(cell) for cell in row) for row in body])


def _has_other_columns(body: list[list[str]]) -> bool:
    """Words may fill a grid, but meanings or labels beside them must not be taken for words."""
    if len(body) < 2:
        return False
    if _most([len(row) == 1 and bool(_MEANING.search(row[0])) for row in body]):
        return True
    if _most([bool(_SENTENCE.search(" ".join(row))) for row in body]):
        return True
    if _most([len(row) == 1 for row in body]):
        body = [split_notes(row[0])[0].split() for row in body]
    width, rows = Counter(map(len, body)).most_common(1)[0]
    if rows < max(2, 0.8 * len(body)):
        return False
    columns = _columns([row for row in body if len(row) == width])
    texts = list(filter(_is_text, columns))
    counts = sum(_most([is_number(cell) and cell[-1] not in ".)" for cell in c]) for c in columns)
    return len(texts) > 1 and (
        0 < counts < len(texts)
        or len(set(map(_kind, texts))) > 1
        or (rows > 2 and any(column[0].lower() in WORD_HEADINGS for column in texts))
    )


def _kind(column: list[str]) -> tuple[bool, bool, bool]:
    """Does a column hold phrases? Repeat itself? Use the Latin alphabet?"""
    column = [cell.split(":")[-1] for cell in column]  # without a label such as "Monday:"
    letters = [next(filter(str.isalpha, cell), "a") for cell in column]
    return (
        _most([len(_words(cell)) > 1 for cell in column]),
        len(column) > 3 and len(set(column)) * 2 <= len(column),
        _most([unicodedata.name(letter, "").startswith("LATIN") for letter in letters]),
    )


def _unclear_columns(row: Row) -> InputError:
    line, cells = row
    return InputError(
        f"It is not clear which column holds the words, from line {line}: "
        f"{quoted(', '.join(cells))}. Keep only the words, one on each line.",
        "words",
    )
