"""The `mazeladder` command. Each subcommand is a module with `add_commands`."""

import argparse
from collections.abc import Sequence
from contextlib import redirect_stdout
from importlib.metadata import version
from io import StringIO
from typing import NoReturn

from mazeladder.cli import check, ladder, maze, printing, puzzle, site, solve, words
from mazeladder.cli.options import check_paths
from mazeladder.cli.output import say, write_output
from mazeladder.errors import InputError
from mazeladder.messages import tr

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(
            tr(
                "{problem} (see {command} --help)",
                problem=" ".join(message.split()),
                command=self.prog,
            )
        )


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 done; 1 no ladder, no path or a failed check; 2 bad input."""
    # No abbreviations: a flag added later would make an old script's one ambiguous.
    parser = _Parser(prog="mazeladder", description="Mazes and word ladders.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=version("mazeladder"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (maze, solve, ladder, puzzle, words, printing, check, site):
        module.add_commands(commands)
    try:
        options = _parse(parser, arguments)
        status: int = options.run(options)
    except InputError as error:
        say(f"mazeladder: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _parse(parser: _Parser, arguments: Sequence[str] | None) -> argparse.Namespace:
    printed = StringIO()  # By itself, argparse would ignore a full disk.
    try:
        with redirect_stdout(printed):
            options = parser.parse_args(arguments)
    except SystemExit:
        write_output([printed.getvalue()])
        raise
    check_paths(options)
    return options
