"""`mazeladder puzzle`."""

import json
from argparse import Namespace
from datetime import date

from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import say, write_output
from mazeladder.cli.tables import add_table_flags, has_table_flags, words_in_file
from mazeladder.errors import InputError, quoted
from mazeladder.jobs import finish
from mazeladder.ladder.par import Puzzle
from mazeladder.ladder.puzzles import (
    DEFAULT_LENGTH,
    DEFAULT_LEVEL,
    LENGTHS,
    LEVELS,
    PUZZLE_FIELDS,
    PuzzleSettings,
    first_puzzles,
)
from mazeladder.ladder.spelling_puzzles import spelling_puzzles
from mazeladder.limits import MOST_PUZZLES
from mazeladder.links.fields import Fields, read_number
from mazeladder.links.link import read_fields, write_link
from mazeladder.links.seeds import normalise_seed
from mazeladder.messages import tr


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "puzzle", "Choose word ladder puzzles.", _run)
    parser.add_argument(
        "--length", help=f"{LENGTHS[0]} to {LENGTHS[-1]} letters; default: {DEFAULT_LENGTH}"
    )
    parser.add_argument("--level", help=f"{', '.join(LEVELS)}; default: {DEFAULT_LEVEL}")
    parser.add_argument("--seed", help="any text; the same seed gives the same puzzles")
    parser.add_argument(
        "--daily",
        metavar="DATE",
        nargs="?",
        const=date.today().isoformat(),
        help="the puzzle for today, or for a date such as 2027-03-29",
    )
    parser.add_argument("--spelling", metavar="FILE", help="use the words of this spelling list")
    parser.add_argument("--count", metavar="N", help=f"up to {MOST_PUZZLES}; default: 1")
    add_table_flags(parser)
    add_output_flags(parser, ("text", "json"))


def _run(options: Namespace) -> int:
    flags = {name: getattr(options, name) for name in (*PUZZLE_FIELDS, "count")}
    fields, format = read_fields("ladder", "", flags), chosen_format(options)
    if options.spelling is None:
        if has_table_flags(options):
            raise InputError(tr("--column, --encoding and --excel-tab need --spelling."))
        count = read_number(fields, "count", range(1, MOST_PUZZLES + 1), 1)
        chosen = finish(first_puzzles(PuzzleSettings.from_fields(fields), count))
    else:
        chosen = _from_spelling_list(options, fields)
    write_output(map(_as_json if format == "json" else _as_text, chosen), options.out)
    return 0 if chosen else 1


def _from_spelling_list(options: Namespace, fields: Fields) -> list[Puzzle]:
    for name in fields:
        if name != "seed":
            raise InputError(
                tr("--{name} does not go with --spelling: the list decides that.", name=name)
            )
    seed = normalise_seed(fields.get("seed", ""))
    made = finish(spelling_puzzles(words_in_file(options.spelling, options), seed))
    for word, reason in made.unused.items():
        say(tr("Not used: {words}. {reason}", words=quoted(word), reason=reason))
    if doubt := made.doubt():
        say(doubt)
    return made.puzzles


def _as_text(puzzle: Puzzle) -> str:
    return (
        tr(
            "{start} -> {end} (par {par})",
            start=puzzle.settings.start,
            end=puzzle.settings.end,
            par=puzzle.par,
        )
        + "\n"
    )


def _as_json(puzzle: Puzzle) -> str:
    summary = {
        "from": puzzle.settings.start,
        "to": puzzle.settings.end,
        "par": puzzle.par,
        "ladder": puzzle.answer,
        "link": write_link("ladder", puzzle.to_fields()),
    }
    return json.dumps(summary, ensure_ascii=False) + "\n"
