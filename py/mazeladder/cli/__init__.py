"""The `mazeladder` command. Each subcommand is a module with `add_commands`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from mazeladder.cli import check, ladder, maze, printing, puzzle, site, solve, words
from mazeladder.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 done; 1 no ladder, no path or a failed check; 2 bad input."""
    # No abbreviations: a flag added later would make an old script's one ambiguous.
    parser = _Parser(prog="mazeladder", description="Mazes and word ladders.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=version("mazeladder"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (maze, solve, ladder, puzzle, words, printing, check, site):
        module.add_commands(commands)
    try:
        options = parser.parse_args(arguments)
        status: int = options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"mazeladder: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
