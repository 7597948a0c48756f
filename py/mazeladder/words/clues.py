"""A teacher's clues: each row of a table holds a word and its clue."""

import re

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LONGEST_CLUE
from mazeladder.messages import plural, tr
from mazeladder.text.lines import one_line
from mazeladder.text.rows import Parting
from mazeladder.text.table import Columns, Table
from mazeladder.words.letters import normalise_word
from mazeladder.words.list_columns import WORD_HEADING, text_columns

_TYPED = r"[:：\t]| [-–—=] "
CLUE_PARTINGS = (Parting(_TYPED, is_pairs=True, fewest_lines=1),)
_CLUE_HEADING = re.compile(r"(?i)(clue|hint|meaning|definition|back)s?")


def read_clues(table: Table) -> dict[str, str]:
    """By word. A word with nothing after its colon is still waiting for its clue."""
    table.find_headings(lambda index: bool(_headed(table.body[index].cells)))
    columns = table.choose_columns(lambda: _propose(table))
    if columns is None or len(columns) != 2:
        raise table.question(tr("Choose two columns: first the words, and then their clues."))
    clues: dict[str, str] = {}
    for row, _ in table.read(columns):
        cells = row.cells if row.cells[1:] else re.split(_TYPED, row.cells[0], maxsplit=1)
        if len(cells) < 2:
            raise InputError(
                tr(
                    "On line {line}, {cell} needs a word, a colon and a clue, like “cat: It "
                    "purrs”.",
                    line=row.line,
                    cell=quoted(cells[0]),
                )
            )
        word, clue = ("".join(cells[at : at + 1]) for at in columns)
        word, clue = normalise_word(word), one_line(clue)
        check_clue(word, clue)
        if clue and (not word or word in clues):
            reason = tr("a later clue wins") if word else tr("no word")
            table.skip(row.line, clues.get(word, clue), reason)
        if word and clue:
            clues[word] = clue
            for column in columns:
                table.use(row, column)
    return clues


def check_clue(word: str, clue: str) -> None:
    if len(clue) > LONGEST_CLUE:
        raise InputError(
            plural(
                "The clue for {word} is too long. The limit is {count} character.",
                "The clue for {word} is too long. The limit is {count} characters.",
                LONGEST_CLUE,
                word=quoted(word),
            )
        )


def clues_as_text(clues: dict[str, str]) -> str:
    return "\n".join(f"{word}: {clue}" for word, clue in clues.items())


def gives_away(clue: str, word: str) -> bool:
    return word in map(normalise_word, re.findall(r"[\w'’]+", clue))


def _headed(cells: list[str]) -> list[int]:
    found = [
        [at for at, cell in enumerate(cells) if heading.fullmatch(cell)][:1]
        for heading in (WORD_HEADING, _CLUE_HEADING)
    ]
    return found[0] + found[1] if all(found) else []


def _propose(table: Table) -> Columns:
    texts = text_columns(table.columns())
    return table.fields or _headed(table.headings) or (texts if texts[1:] else [0, 1])
