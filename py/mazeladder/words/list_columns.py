"""Proposing which rows and columns of a table hold the words."""

import re
import unicodedata
from itertools import islice, takewhile
from math import isclose
from typing import NamedTuple

from mazeladder.messages import tr
from mazeladder.text.rows import PAIRS, SPACES, Row
from mazeladder.text.table import TOP_ROWS, Columns, Table, most
from mazeladder.words.list_cells import LABEL, NOTE, ends_in_number, entries, is_unspaced_phrase

WORD_HEADING = re.compile(
    r"(?i)\b(words?|spellings?|terms?|vocab(ulary)?|lemma|headword|front|palabras?|mots?|wort"
    r"|wörter|parol[ae]|palavras?|woord|слов[оа]|[单生]?词|词[语汇]|[生汉]字|詞語|單詞|単語|단어)\b"
)
_OTHER_HEADING = re.compile(
    r"(?i)\b(counts?|freq(uency)?|rank|no|number|id|index|score|length|level|week|date|notes?|back"
    r"|meanings?|definitions?|clues?|hints?|translation|example|sentence|type|class|category|pos"
    r"|difficulty|frecuencia|significado|fréquence|anzahl|häufigkeit|pinyin|english|spanish|french"
    r"|german|chinese|拼音|序号|次数|词频|频率|释义)\b"
)
_TITLE = re.compile(
    r"(?i)\b(word ?list|spellings? (list|words|test))"
    r"|\b(week|list|unit|year|grade|lesson|term) \d\d?\b"
    r"|look\W+(say\W+)?cover\W+write|词语表|生字表|单词表|词汇表|第.{1,3}(周|课|单元)"
)
_SENTENCE = re.compile(r"\w\W+[A-Z]\w*(,? [\w'’]+){2,}[.!?]$")  # after a word


class _Kind(NamedTuple):
    """The columns of a grid of words are all of one kind. Words and their meanings are not."""

    holds: str  # words, phrases, or lists with commas
    repeats: bool
    is_latin: bool
    in_capitals: bool
    has_counts: bool


def find_words(table: Table) -> Columns:
    """Sets aside the rows that are not words, and gives the columns that are."""
    table.find_headings(lambda index: _are_headings(table, index))
    if not table.headings:
        top = table.body[: min(TOP_ROWS, len(table.body) - 1)]
        table.set_aside(takewhile(lambda row: _is_title(row, table), top), tr("a title"))
    if len(table.body) > 1 and _is_total(table.body[-1], table.body[:-1]):
        table.set_aside(table.body[-1:], tr("the total of the counts"))
    return table.choose_columns(lambda: _propose(table))


def _propose(table: Table) -> Columns:
    if table.fields:
        return table.fields[:1]
    columns = table.columns()
    texts = text_columns(columns)
    headings = {at: heading for at, heading in enumerate(table.headings) if at in texts}
    if named := [at for at, heading in headings.items() if _is(WORD_HEADING, heading)]:
        return [at for at in named if not _is(_OTHER_HEADING, headings[at])] or named
    if _is_series(list(headings.values())):
        return list(headings)
    kinds = {at: _kind(columns[at]) for at in texts if 2 * len(columns[at]) > len(table.body)}
    if len(kinds) < 2 or len(table.body) < 2:
        return list(kinds) if headings and len(kinds) == 1 else None
    counts = sum(map(_is_numbers, columns[min(kinds) :]))
    is_record = (
        0 < counts < len(kinds)
        or table.parted_by == PAIRS
        or any(_is(_OTHER_HEADING, heading) for heading in headings.values())
        or (_may_be_headings(table.body[0].cells) and not headings)
        or most(_SENTENCE.search(" ".join(row.cells[:50])[:500]) for row in table.body)
    )
    if len(set(kinds.values())) == 1 and not is_record:
        return None
    holding = [kind.holds for kind in kinds.values()]
    for wanted in ("lists", "words"):
        if holding.count(wanted) == 1 and (wanted == "words" or "phrases" not in holding):
            return [list(kinds)[holding.index(wanted)]]
    raise table.question(tr("It is not clear which column holds the words."))


def _is_series(headings: list[str]) -> bool:
    """Such as "Week 1" and "Week 2", whose columns hold the same sort of thing."""
    stems = {heading.rpartition(" ")[0] for heading in headings}
    return len(headings) > 1 and len(stems) == 1 and "" not in stems


def text_columns(columns: list[list[str]]) -> list[int]:
    return [
        at
        for at, cells in enumerate(columns)
        if most(map(entries, cells)) and not all(map(LABEL.fullmatch, cells))
    ]


def _kind(cells: list[str]) -> _Kind:
    cells = [cell for cell in cells if not LABEL.fullmatch(cell)]
    found = [entries(re.split(r":(?=\s*[^\W\d])", cell)[-1]) for cell in cells]
    phrases = sum(
        any(len(words) > 1 or is_unspaced_phrase(words[0]) for words in each) for each in found
    )
    is_lists = most(len(each) > 1 for each in found)
    firsts = [each[0][0] for each in found if each]
    return _Kind(
        "phrases" if 4 * phrases > len(cells) else "lists" if is_lists else "words",
        repeats=len(set(cells)) < 0.7 * len(cells),
        is_latin=most(unicodedata.name(word[0], "").startswith("LATIN") for word in firsts),
        in_capitals=most(map(str.isupper, firsts)),
        has_counts=most(re.search(r"\s\d+$", cell) for cell in cells),
    )


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not entries(cell)


def _is_numbers(cells: list[str]) -> bool:
    return most(map(_is_number, cells))


def _is(heading: re.Pattern[str], cell: str) -> bool:
    words = cell[:50].replace("_", " ").split()
    return len(words) <= 3 and ":" not in cell[:-1] and any(map(heading.search, words))


def _may_be_headings(cells: list[str]) -> bool:
    known = [cell for cell in cells[:50] if _is(WORD_HEADING, cell) or _is(_OTHER_HEADING, cell)]
    return len(known) > 1 and any(_is(WORD_HEADING, cell) for cell in known)


def _are_headings(table: Table, index: int) -> bool:
    """Words such as "term" and "note" are headings only if something else sets their row apart."""
    rows = [row.cells[:50] for row in table.body[: index + 2]]
    filled = list(filter(None, rows[index]))
    if len(filled) < 2 or len(rows) == index + 1 or table.fields or table.parted_by == PAIRS:
        return False
    columns, above, below = table.columns(below=index + 1), rows[:index], rows[index + 1]
    for cell, under, column in zip(rows[index], below, columns, strict=False):
        if cell and not _is_number(cell) and _is_number(under) and _is_numbers(column):
            return not any(_is_number(each) for row in rows[: index + 1] for each in row)
    if any(len(row) > 1 and all(map(str.isalpha, row)) for row in above):
        return False  # The words have begun.
    if len(list(filter(None, columns))) == 1 and len(below) == len(rows[index]):
        return _is(WORD_HEADING, filled[0])  # The other columns are for a child to fill in.
    texts = [columns[at] for at in text_columns(columns)]
    if all(map(str.istitle, filled)) and not _may_be_headings(below):
        is_set_apart = all(len(each) > 1 and "".join(each).islower() for each in texts)
        return is_set_apart or _may_be_headings(filled)
    all_known = all(_is(WORD_HEADING, cell) or _is(_OTHER_HEADING, cell) for cell in filled)
    is_grid = len(texts) > 1 and len(set(map(_kind, texts))) == 1
    return _may_be_headings(filled) and not table.choices.is_grid and (all_known or not is_grid)


def _is_title(row: Row, table: Table) -> bool:
    """Such as "Year 2 spellings". But in "Week 2, cat, dog" or "Pets: cat, dog", words follow."""
    first, *others = islice(filter(None, row.cells), 50)
    text, is_spaced = " ".join([first, *others])[:200], table.parted_by == SPACES
    if ":" in text and not ends_in_number(text):
        after = entries((row.text[:200] or text).rpartition(":")[2])
        return not after or (len(after) == 1 < len(after[0]) and not _has_twin(row, table, ":"))
    if LABEL.fullmatch(first) and others:
        return (is_spaced or len(others) == 1) and not _has_twin(row, table, first[:4])
    if others and all(
        any(map(LABEL.fullmatch, each.cells[1:50])) for each in (row, table.body[-1])
    ):
        return False  # A column says which week each word is for.
    if (table.parted_by == PAIRS and others) or (text.islower() and ends_in_number(text)):
        return False
    below = (" ".join(each.cells[:50]) for each in table.body[-3:] if each.line > row.line)
    styles = {"lower", "upper", *(_style(each.rpartition(":")[2]) for each in below)}
    is_phrase = " " in first or (is_spaced and others)
    return bool(_TITLE.search(text) or (is_phrase and _style(NOTE.sub("", text)) not in styles))


def _has_twin(row: Row, table: Table, start: str) -> bool:
    return any(start in each.text[:30] and each.cells[1:] for each in table.body if each != row)


def _style(text: str) -> str:
    styles = {"lower": text.lower(), "upper": text.upper(), "title": text.title()}
    return next((name for name, styled in styles.items() if styled == text), "sentence")


def _is_total(last: Row, above: list[Row]) -> bool:
    """A spreadsheet may end by adding up its counts. But "total" is also a word."""

    def count(row: Row) -> float:
        numbers = re.findall(r"\d+(?:\.\d+)?", " ".join(row.cells).replace(",", ""))
        return float(numbers[-1]) if numbers else 0

    is_named = re.fullmatch(r"(?i)\W*(totals?|sum|合计)[\W\d]+", " ".join(last.cells))
    return bool(is_named) and isclose(count(last), sum(map(count, above)), rel_tol=0.001)
