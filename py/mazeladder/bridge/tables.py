"""The calls behind the picker of a table's rows and columns."""

import codecs
from contextlib import suppress
from encodings.aliases import aliases
from typing import Any

from mazeladder.bridge import describe
from mazeladder.bridge.lists import to_keep
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.jobs import Job
from mazeladder.ladder.reading import WORD_PARTINGS, read_words
from mazeladder.on_demand import import_late
from mazeladder.paper.clues import CLUE_PARTINGS, clues_as_text, read_clues
from mazeladder.paper.names import NAME_PARTINGS, read_names
from mazeladder.text.decoding import USUAL_ENCODINGS
from mazeladder.text.table import SAMPLE_COLUMNS, Choices, Table

_PARTINGS = {"words": WORD_PARTINGS, "names": NAME_PARTINGS, "clues": CLUE_PARTINGS}
_PREVIEWED = {"words": 24, "names": None, "clues": 6}
_LONGEST_CELL = 60


def read(
    kind: str,
    text: str = "",
    file: str = "",
    encoding: str = "",
    tab: str = "",
    columns: list[int] | None = None,
    rows: dict[str, bool] | None = None,
    each_cell: bool = False,
) -> Job[dict[str, Any]]:
    """The table, and what it gives. It is shown even if it gives nothing, so as to choose from."""
    numbers = None if columns is None else [str(column + 1) for column in columns]
    ticks = {int(line): is_used for line, is_used in (rows or {}).items()}
    choices = Choices(encoding, tab, numbers, ticks, each_cell)
    table = Table(read_user_file(file, "That file") if file else text, _PARTINGS[kind], choices)
    entries, problem = [], None
    try:
        entries = yield from _entries(kind, table)
    except InputError as error:
        problem = describe(error)
    return to_keep(entries) | {
        "problem": problem,
        "first": entries[: _PREVIEWED[kind]],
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
        "skipped": [skip._asdict() for skip in sorted(table.skipped)],
        "skippedCount": table.skipped_count,
        "repeats": table.repeats,
        "maybeHeading": _lone_first_word(table) if kind == "words" else None,
        "assumedEncoding": table.assumed_encoding,
        "tabs": table.tabs,
    }


def _entries(kind: str, table: Table) -> Job[list[str]]:
    if kind == "words":
        return (yield from read_words(table))
    return read_names(table) if kind == "names" else clues_as_text(read_clues(table)).splitlines()


def _lone_first_word(table: Table) -> dict[str, Any] | None:
    if len(table.sample) < 2 or not (first := table.sample[0]).text.isalpha():
        return None
    return {"line": first.line, "word": first.text.lower()}


def encodings() -> list[dict[str, str]]:
    """The usual ones, and then all others that this Python has."""
    import_late("chardet")  # The codecs arrive with it.
    usual = {codecs.lookup(name).name for name in USUAL_ENCODINGS}
    labels = dict(USUAL_ENCODINGS)
    for name in sorted({*aliases.values(), "koi8_u"}):
        with suppress(LookupError):
            "".encode(name)  # Some are not for text, or not for this machine.
            if codecs.lookup(name).name not in usual:
                labels[name] = name
    return [{"value": name, "label": label} for name, label in labels.items()]
