"""A command's flags as a request, and the flags that say how files are read."""

import shlex
from argparse import ArgumentParser, Namespace

from mazeladder.cli.output import say
from mazeladder.local.request import Request


class Flags(Request):
    def __init__(self, options: Namespace) -> None:
        super().__init__(vars(options))

    def option(self, name: str) -> str:
        return f"--{name}"

    def with_value(self, option: str, value: str) -> str:
        return f"{option} {shlex.quote(value)}"

    def say(self, message: str, is_doubt: bool = True) -> None:
        """On standard error, so that the result stays clean for a pipe."""
        say(message)


def add_reading_flags(parser: ArgumentParser, takes_cells: bool = False) -> None:
    parser.add_argument("--wall", metavar="CHARS", help="which characters in the file are walls")
    for end in ("start", "end"):
        parser.add_argument(
            f"--{end}",
            metavar="CELL|" * takes_cells + "ROW,COLUMN",
            help="a cell's number, or " * takes_cells + "a square of a text file; from 0",
        )
    parser.add_argument("--encoding", help="the file's encoding, such as gb18030")


def add_table_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        metavar="NAME|NUMBER[,...]",
        help="which columns hold the words, from 1; all for a grid",
    )
    parser.add_argument("--encoding", help="the file's encoding, such as mac-roman or cp1251")
    parser.add_argument("--excel-tab", metavar="NAME", help="default: the one that was open")


def add_font_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--font",
        metavar="FILE",
        action="append",
        default=[],
        help="a .ttf, .otf or .ttc file for scripts other than Latin and Cyrillic; may be repeated",
    )
