"""The calls behind the picker of a table's rows and columns."""

import codecs
from contextlib import suppress
from encodings.aliases import aliases
from typing import Literal, TypedDict

from mazeladder.bridge.calls import Choice, Problem, UserFile, call, describe
from mazeladder.bridge.lists import Entries, to_keep
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.jobs import Job
from mazeladder.on_demand import import_late
from mazeladder.text.decoding import USUAL_ENCODINGS
from mazeladder.text.table import SAMPLE_COLUMNS, Choices, Table
from mazeladder.words.clues import CLUE_PARTINGS, clues_as_text, read_clues
from mazeladder.words.reading import WORD_PARTINGS, read_words
from mazeladder.words.term import read_weeks
from mazeladder.worksheets.register.names import NAME_PARTINGS, read_names

Kind = Literal["words", "spelling", "weeks", "names", "clues"]

_PARTINGS = {
    "words": WORD_PARTINGS,
    "spelling": WORD_PARTINGS,
    "weeks": WORD_PARTINGS,
    "names": NAME_PARTINGS,
    "clues": CLUE_PARTINGS,
}
_PREVIEWED = {"words": 24, "spelling": 24, "weeks": None, "names": None, "clues": 6}
_LONGEST_CELL = 60


class TableRow(TypedDict):
    line: int
    cells: list[str]
    used: bool


class Skipped(TypedDict):
    line: int
    text: str
    reason: str


class MaybeHeading(TypedDict):
    line: int
    word: str


class TableReading(Entries):
    kind: Kind  # A list that has no weeks is read as spelling words.
    problem: Problem | None
    first: list[str]  # of the entries
    rows: list[TableRow]  # the first of the table's
    columns: list[int]
    remarks: list[str]
    skipped: list[Skipped]
    skippedCount: int
    repeats: int
    maybeHeading: MaybeHeading | None
    assumedEncoding: str
    tabs: list[str]  # of an Excel file. The first was read.


@call
def read(
    kind: Kind,
    text: str = "",
    file: UserFile = "",
    encoding: str = "",
    tab: str = "",
    columns: list[int] | None = None,
    rows: dict[str, bool] | None = None,
    each_cell: bool = False,
) -> Job[TableReading]:
    """The table, and what it gives. It is shown even if it gives nothing, so as to choose from."""
    numbers = None if columns is None else [str(column + 1) for column in columns]
    ticks = {int(line): is_used for line, is_used in (rows or {}).items()}
    choices = Choices(encoding, tab, numbers, ticks, each_cell)
    table = Table(read_user_file(file, has_name=False) if file else text, _PARTINGS[kind], choices)
    entries, problem = list[str](), None
    try:
        if kind == "weeks" and not (entries := list(map(str, read_weeks(table)))):
            kind = "spelling"
        entries = entries or (yield from _entries(kind, table))
    except InputError as error:
        problem = describe(error)
    return {
        **to_keep(entries),
        "kind": kind,
        "problem": problem,
        "first": [
            each.removeprefix("== ").replace(" ==\n", ": ") for each in entries[: _PREVIEWED[kind]]
        ],
        "rows": [
            {
                "line": row.line,
                "cells": [cell[:_LONGEST_CELL] for cell in row.cells[:SAMPLE_COLUMNS]],
                "used": row.line in table.used_rows if entries else row in table.body,
            }
            for row in table.sample
        ],
        "columns": list(table.used_columns)[:SAMPLE_COLUMNS] if columns is None else columns,
        "remarks": [] if problem else [sentence for sentence, field in table.remarks if field],
        "skipped": [
            {"line": n, "text": text, "reason": why} for n, text, why in sorted(table.skipped)
        ],
        "skippedCount": table.skipped_count,
        "repeats": table.repeats,
        "maybeHeading": _lone_first_word(table) if kind in ("words", "spelling") else None,
        "assumedEncoding": table.assumed_encoding,
        "tabs": table.tabs,
    }


def _entries(kind: str, table: Table) -> Job[list[str]]:
    if kind in ("words", "spelling"):
        return (yield from read_words(table, as_typed=kind == "spelling"))
    return read_names(table) if kind == "names" else clues_as_text(read_clues(table)).splitlines()


def _lone_first_word(table: Table) -> MaybeHeading | None:
    if len(table.sample) < 2 or not (first := table.sample[0]).text.isalpha():
        return None
    return {"line": first.line, "word": first.text.lower()}


@call
def encodings() -> list[Choice]:
    """The usual ones, and then all others that this Python has."""
    import_late("chardet")  # The codecs arrive with it.
    usual = {codecs.lookup(name).name for name in USUAL_ENCODINGS}
    labels = {name: str(label) for name, label in USUAL_ENCODINGS.items()}
    for name in sorted({*aliases.values(), "koi8_u"}):
        with suppress(LookupError):
            "".encode(name)  # Some are not for text, or not for this machine.
            if codecs.lookup(name).name not in usual:
                labels[name] = name
    return [{"value": name, "label": label} for name, label in labels.items()]
