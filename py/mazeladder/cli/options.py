"""What the subcommands' flags have in common."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from mazeladder.errors import InputError, quoted

Commands: TypeAlias = "_SubParsersAction[Any]"
_EXTENSIONS = {".txt": "text", ".json": "json", ".jsonl": "json", ".svg": "svg", ".pdf": "pdf"}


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
    parser.add_argument("--out", metavar="FILE", help="write here; the extension sets the format")
    parser.set_defaults(formats=formats)


def chosen_format(options: Namespace) -> str:
    """From --format, or else from the extension of --out."""
    extension = Path(options.out or "").suffix.lower()
    implied = _EXTENSIONS.get(extension)
    if options.format and implied and implied != options.format:
        raise InputError(f"--format {options.format} does not match {quoted(options.out, 200)}.")
    chosen: str = options.format or (implied if extension else options.formats[0]) or ""
    if chosen not in options.formats:
        raise InputError(
            f"This command cannot write a {quoted(extension)} file. "
            f"Its formats are: {', '.join(options.formats)}."
        )
    return chosen
