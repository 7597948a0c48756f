"""A teacher's own ladders as text: one a line, such as "Pets: cat cot dot dog"."""

import re
from collections.abc import Iterable

from mazeladder.errors import InputError
from mazeladder.ladder.clued.choosing import Words
from mazeladder.ladder.clued.moves import check_ladder
from mazeladder.limits import MOST_PUZZLES
from mazeladder.messages import tr
from mazeladder.text.table import Table
from mazeladder.words.letters import normalise_word
from mazeladder.worksheets.settings import read_line

OwnLadders = dict[Words, str]  # each one's title


def read_own_ladders(lines: Iterable[tuple[int, str]]) -> OwnLadders:
    """From numbered lines."""
    own: OwnLadders = {}
    for number, line in lines:
        title, _, text = line.replace("：", ":").rpartition(":")
        if words := split_rungs(text):
            try:
                check_ladder(words)
                own[words] = read_line(title, "title")
            except InputError as error:
                message = tr("Your own ladders, line {line}: {problem}", line=number, problem=error)
                raise InputError(message, "own") from None
        if len(own) > MOST_PUZZLES:
            message = tr("That is too many puzzles. The limit is {limit}.", limit=MOST_PUZZLES)
            raise InputError(message, "own")
    return own


def read_own_table(table: Table) -> list[str]:
    """A row is a ladder, whether it was typed in one cell or has a cell for each word."""
    lines = []
    for row, columns in table.read(None):
        is_as_typed = row.text and '"' not in row.text  # It keeps the commas of a title.
        lines.append((row.line, row.text if is_as_typed else " ".join(row.cells)))
        for column in columns:
            table.use(row, column)
    return own_ladders_as_text(read_own_ladders(lines)).splitlines()


def own_ladders_as_text(own: OwnLadders) -> str:
    return "\n".join(f"{title}: " * bool(title) + " ".join(words) for words, title in own.items())


def split_rungs(text: str) -> Words:
    """People put spaces, commas, dashes or arrows between the words."""
    return tuple(filter(None, map(normalise_word, re.split(r"[-\s,;，、>→–—.]+", text))))
