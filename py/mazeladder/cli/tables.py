"""Reading a list from a file, and saying what was left out and which flag decides otherwise."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import TypeVar

from mazeladder.cli.reporting import naming_flags, report
from mazeladder.errors import InputError, quoted
from mazeladder.files import read_user_file
from mazeladder.jobs import finish
from mazeladder.messages import tr
from mazeladder.text.rows import Parting
from mazeladder.text.table import Choices, Table, split_columns
from mazeladder.words.reading import WORD_PARTINGS, read_words

Entries = TypeVar("Entries", list[str], dict[str, str])


def add_table_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        metavar="NAME|NUMBER[,...]",
        help="which columns hold the words, from 1; all for a grid",
    )
    parser.add_argument("--encoding", help="the file's encoding, such as mac-roman or cp1251")
    parser.add_argument("--excel-tab", metavar="NAME", help="default: the one that was open")


def has_table_flags(options: Namespace) -> bool:
    return bool(options.column or options.encoding or options.excel_tab)


def words_in_file(path: str, options: Namespace, as_typed: bool = False) -> list[str]:
    def read(table: Table) -> list[str]:
        return finish(read_words(table, as_typed))

    return read_table(path, WORD_PARTINGS, read, options)


def read_table(
    path: str,
    partings: Sequence[Parting],
    read: Callable[[Table], Entries],
    options: Namespace,
    flag: str = "column",
) -> Entries:
    given: str | None = getattr(options, flag.replace("-", "_"))
    columns = split_columns(given) if given else None
    choices = Choices(options.encoding or "", options.excel_tab or "", columns)
    flags = {"column": f"--{flag}", "encoding": "--encoding", "tab": "--excel-tab"}
    with naming_flags(flags):
        table = Table(read_user_file(path), partings, choices)
    advice = flags["column"]
    if table.assumed_encoding:
        advice = tr("{flag}, or --encoding if the letters are wrong", flag=advice)
    with naming_flags({"column": advice}):
        entries = read(table)
    if not entries:
        raise InputError(tr("There is nothing to use in {path}.", path=quoted(path, 200)))
    report(table.report(list(entries)), flags)
    return entries
