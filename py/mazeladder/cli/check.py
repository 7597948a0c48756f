"""`mazeladder check`."""

import json
import os
from argparse import Namespace
from collections.abc import Iterable

from mazeladder.cli.flags import Flags
from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.errors import InputError
from mazeladder.files import STANDARD_STREAM
from mazeladder.lab.exercises import EXERCISES, read_exercises
from mazeladder.lab.homework.marks import (
    Marked,
    as_csv,
    findings_of,
    has_passed,
    is_undecided,
)
from mazeladder.local.marking import USUAL_SECONDS, mark_files, read_seconds, summary_of
from mazeladder.messages import tr

_SUMMARY = (
    "Check students' answers to Lab exercises. This RUNS THEIR CODE with your own rights: it can "
    "read, change and send whatever you can. Read the files first, or use the Lab tab."
)


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "check", _SUMMARY, _run)
    parser.add_argument(
        "exercise",
        metavar="EXERCISE",
        nargs="?",
        help=f"{', '.join(EXERCISES)}, or several with commas (default: what each file answers)",
    )
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="a .py file, a homework file, a folder or a pattern",
    )
    parser.add_argument(
        "--seconds", default="", help=f"the last resort for each answer (default: {USUAL_SECONDS})"
    )
    add_output_flags(parser, ("text", "json", "csv"))


def _run(options: Namespace) -> int:
    seconds = read_seconds(options.seconds)
    form = chosen_format(options)
    chosen, files = _split(
        [options.exercise, *options.files] if options.exercise else options.files
    )
    rows = mark_files(files, chosen, seconds, Flags(options))
    pieces: Iterable[str]
    if form == "csv":
        # Excel reads a file as UTF-8 only if it begins with this mark.
        pieces = ["\ufeff" * (options.out not in (None, STANDARD_STREAM)), as_csv(rows)]
    else:
        pieces = map(_as_json if form == "json" else _as_text, rows)
    write_output(pieces, options.out)
    return 0 if all(map(has_passed, rows)) else 1


def _split(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The exercises, if the first argument names any, and the files."""
    first, *rest = arguments
    is_a_word = first.replace(",", "").replace("-", "").isalpha()
    if not is_a_word or (os.path.lexists(first) and not (rest and first in EXERCISES)):
        return [], arguments
    if not rest and first in EXERCISES:
        raise InputError(tr("Name a file or a folder to check, after the exercise."))
    return (read_exercises(first, "exercise"), rest) if rest else ([], arguments)


def _as_json(row: Marked) -> str:
    return json.dumps(summary_of(row)) + "\n"


def _as_text(row: Marked) -> str:
    verdict = (
        tr("pass")
        if has_passed(row)
        else tr("could not finish")
        if is_undecided(row)
        else tr("FAIL")
    )
    lines = [f"{verdict}  {row['file']}"]
    for key, mark in findings_of(row):
        lines.append("      " + f"{key}: " * bool(key and len(row["marks"]) > 1) + mark["message"])
    # A message can quote the student's text, which must not steer the terminal.
    return "".join("".join(filter(str.isprintable, line)) + "\n" for line in lines)
