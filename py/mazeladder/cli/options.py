"""What the subcommands' flags have in common."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, TypeAlias

from mazeladder.errors import InputError, quoted
from mazeladder.files import STANDARD_STREAM
from mazeladder.messages import listed, tr

Commands: TypeAlias = "_SubParsersAction[Any]"
_EXTENSIONS = {
    ".txt": "text",
    ".json": "json",
    ".jsonl": "json",
    ".svg": "svg",
    ".pdf": "pdf",
    ".csv": "csv",
}


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[Namespace], int]
) -> ArgumentParser:
    parser: ArgumentParser = commands.add_parser(
        name, help=summary, description=summary, allow_abbrev=False
    )
    parser.set_defaults(run=run)
    return parser


def add_output_flags(parser: ArgumentParser, formats: Sequence[str]) -> None:
    parser.add_argument("--format", choices=formats, help=f"default: {formats[0]}")
    parser.add_argument("--out", metavar="FILE", help="write here, in its extension's format")
    parser.set_defaults(formats=formats)


def add_challenge_flags(parser: ArgumentParser, puzzle: str) -> None:
    parser.add_argument(
        "--daily",
        metavar="DATE",
        nargs="?",
        const=date.today().isoformat(),
        help=f"the {puzzle} for today, or for a date such as 2027-03-29",
    )
    parser.add_argument("--trail", metavar="N", help=f"the trail's {puzzle} with this number")


def check_paths(options: Namespace) -> None:
    """Before any work is done."""
    given = vars(options)
    out = given.get("out")
    if out is not None and (os.path.isdir(out) or os.path.basename(out) in ("", ".", "..")):  # noqa: PTH112, PTH119
        raise InputError(
            tr("--out needs the name of a file, and {out} is a folder.", out=quoted(out, 200))
        )
    inputs = [
        *given.get("files", ()),
        *map(given.get, ("names", "spelling", "clues", "own", "words")),
    ]
    if inputs.count(STANDARD_STREAM) > 1:
        raise InputError(tr("Only one file can be standard input."))


def chosen_format(options: Namespace) -> str:
    """From --format, or else from the extension of --out."""
    extension = Path(options.out or "").suffix.lower()
    implied = _EXTENSIONS.get(extension)
    if options.format and implied and implied != options.format:
        raise InputError(
            tr(
                "--format {format} does not match {file}.",
                format=options.format,
                file=quoted(options.out, 200),
            )
        )
    chosen: str = options.format or (implied if extension else options.formats[0]) or ""
    if chosen not in options.formats:
        raise InputError(
            tr(
                "This command cannot write a {extension} file. Its formats are: {formats}.",
                extension=quoted(extension),
                formats=listed(options.formats),
            )
        )
    return chosen
