"""The lists that a request names. Each is the path of a file, or else the entries themselves."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from mazeladder.errors import InputError, quoted
from mazeladder.files import read_user_file
from mazeladder.jobs import finish
from mazeladder.links.fields import Fields, read_choice
from mazeladder.local.request import Request
from mazeladder.messages import Lazy, listed, tr
from mazeladder.text.rows import Parting
from mazeladder.text.table import Choices, Table, split_columns
from mazeladder.words.ages import read_age
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.reading import WORD_PARTINGS, read_words
from mazeladder.words.word_list import BUNDLED_LISTS, WordList, bundled_list

Entries = TypeVar("Entries", list[str], dict[str, str])
TABLE_OPTIONS = ("column", "encoding", "excel-tab")


def has_table_options(request: Request) -> bool:
    return any(request[name] for name in TABLE_OPTIONS)


def has_own_words(request: Request) -> bool:
    """Only an option may name a file: a link comes from someone else."""
    words = request["words"]
    return isinstance(words, list) or (bool(words) and words not in BUNDLED_LISTS)


def has_word_file(request: Request) -> bool:
    return has_own_words(request) and isinstance(request["words"], str)


def chosen_list(request: Request, fields: Fields) -> WordList:
    if has_table_options(request) and not has_word_file(request):
        raise _needs_a_file(request)
    if has_own_words(request):
        words = _own_list(request)
        return words.held_to(age) if (age := read_age(fields)) else words
    return finish(ListChoice.from_fields({**fields, **list_fields(request)}).open())


def list_fields(request: Request) -> dict[str, str]:
    """The fields that name the request's word list, for a link to carry."""
    source = request["words"]
    if not has_own_words(request):
        if request["with"]:
            raise _needs_a_file(request)
        return {"words": source, "with": ""} if source else {}
    words, name = _own_list(request), Path(source).stem if isinstance(source, str) else "words"
    choice = ListChoice.of_own(name, list(words.own), _added_to(request))
    choice.remember(words)
    return {"with": ""} | choice.to_fields()


def spelling_words(request: Request) -> list[str]:
    def read(table: Table) -> list[str]:
        return finish(read_words(table, as_typed=True))

    return read_list(request, "spelling", WORD_PARTINGS, read)


def read_list(
    request: Request,
    name: str,
    partings: Sequence[Parting],
    read: Callable[[Table], Entries],
    column: str = "column",
) -> Entries:
    """It reports what was left out of a file, and which option decides otherwise."""
    source: str | Entries = request[name]
    if not isinstance(source, str):
        return source
    columns = split_columns(request[column]) if request[column] else None
    choices = Choices(request["encoding"] or "", request["excel-tab"] or "", columns)
    advice, encoding, tab = map(request.option, (column, "encoding", "excel-tab"))
    options = {"column": advice, "encoding": encoding, "tab": tab}
    with request.advising(options):
        table = Table(read_user_file(source), partings, choices)
    if table.assumed_encoding:
        advice = tr("{flag}, or {other} if the letters are wrong", flag=advice, other=encoding)
    with request.advising({"column": advice}):
        entries = read(table)
    if not entries:
        raise InputError(tr("There is nothing to use in {path}.", path=quoted(source, 200)))
    request.report(table.report(list(entries)), options)
    return entries


def _own_list(request: Request) -> WordList:
    source = request["words"]
    found = read_list(request, "words", WORD_PARTINGS, lambda table: finish(read_words(table)))
    if isinstance(source, str):
        words = WordList.of_file(source, found)
    else:
        words = WordList.of_words(Lazy("your list"), found)
    return words.added_to(bundled_list(ours)) if (ours := _added_to(request)) else words


def _added_to(request: Request) -> str:
    return read_choice({"words": request["with"] or ""}, "words", BUNDLED_LISTS, "")


def _needs_a_file(request: Request) -> InputError:
    options, last = listed(map(request.option, TABLE_OPTIONS)), request.option("with")
    return InputError(tr("{options} and {last} need a file of words.", options=options, last=last))
