"""`mazeladder puzzle`."""

import json
from argparse import Namespace
from collections.abc import Sequence

from mazeladder.challenges.ladder_trail import LADDER_TRAIL, puzzle_of
from mazeladder.cli.options import (
    Commands,
    add_challenge_flags,
    add_command,
    add_output_flags,
    chosen_format,
)
from mazeladder.cli.output import say, write_output
from mazeladder.cli.tables import has_table_flags, words_in_file
from mazeladder.cli.words import add_list_flags, list_fields, names_a_file
from mazeladder.errors import InputError, quoted
from mazeladder.jobs import finish
from mazeladder.ladder.asked_for import PUZZLE_KINDS, puzzles_asked_for, wants_clues
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.clued.spelling import ladders_for_list
from mazeladder.ladder.par import Puzzle, source_for
from mazeladder.ladder.puzzles import DEFAULT_LENGTH, DEFAULT_LEVEL, LENGTHS, LEVELS, PUZZLE_FIELDS
from mazeladder.ladder.spelling_puzzles import spelling_puzzles
from mazeladder.limits import MOST_PUZZLES
from mazeladder.links.fields import Fields, read_number
from mazeladder.links.link import read_fields, write_link
from mazeladder.links.seeds import normalise_seed
from mazeladder.messages import tr
from mazeladder.words.letters import letters
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.spelling_list import SpellingList

Puzzles = list[Puzzle] | list[ClueLadder]


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "puzzle", "Choose word ladder puzzles.", _run)
    parser.add_argument("--kind", help=f"{', '.join(PUZZLE_KINDS)}; default: {PUZZLE_KINDS[0]}")
    parser.add_argument(
        "--length",
        help=f"{LENGTHS[0]} to {LENGTHS[-1]} letters; default: {DEFAULT_LENGTH}, or 2 for zh",
    )
    parser.add_argument("--level", help=f"{', '.join(LEVELS)}; default: {DEFAULT_LEVEL}")
    parser.add_argument("--seed", help="any text; the same seed gives the same puzzles")
    add_challenge_flags(parser, "puzzle")
    parser.add_argument(
        "--spelling",
        metavar="FILE",
        help="use these words: as the ends, or in the blanks with --kind clue",
    )
    parser.add_argument("--count", metavar="N", help=f"up to {MOST_PUZZLES}; default: 1")
    add_list_flags(parser)
    add_output_flags(parser, ("text", "json"))


def _run(options: Namespace) -> int:
    flags = {name: getattr(options, name) for name in (*PUZZLE_FIELDS, "count", "age")}
    format = chosen_format(options)
    fields = read_fields("ladder", "", flags) | list_fields(options)
    chosen: Sequence[Puzzle | ClueLadder]
    if stage := LADDER_TRAIL.stage_in({"trail": options.trail or ""}):
        if options.spelling or names_a_file(options) or any(flags.values()):
            raise InputError(tr("--trail names one puzzle, so nothing else may choose it."))
        chosen = [finish(puzzle_of(stage))]
    elif options.spelling is None:
        if has_table_flags(options) and not names_a_file(options):
            raise InputError(tr("--column, --encoding and --excel-tab need --spelling."))
        count = read_number(fields, "count", range(1, MOST_PUZZLES + 1), 1)
        chosen = finish(puzzles_asked_for(fields, count))
    else:
        chosen = _from_spelling_list(options, fields)
    write_output(map(_as_json if format == "json" else _as_text, chosen), options.out)
    return 0 if chosen else 1


def _from_spelling_list(options: Namespace, fields: Fields) -> Puzzles:
    for name in ("length", "level", "daily", "count"):
        if name in fields:
            raise InputError(
                tr("--{name} does not go with --spelling: the list decides that.", name=name)
            )
    seed, choice = normalise_seed(fields.get("seed", "")), ListChoice.from_fields(fields)
    spelling = SpellingList(
        words_in_file(options.spelling, options, as_typed=True), choice.language
    )
    made: Puzzles
    if wants_clues(fields):
        made, unused = finish(ladders_for_list(spelling, choice, seed))
    else:
        made, unused = finish(
            spelling_puzzles(spelling, seed, finish(source_for(spelling, choice)))
        )
    for word, reason in unused.items():
        say(tr("Not used: {words}. {reason}", words=quoted(spelling.written[word]), reason=reason))
    if doubt := spelling.doubt(word for word in spelling.words if word not in unused):
        say(doubt)
    return made


def _as_text(puzzle: Puzzle | ClueLadder) -> str:
    if isinstance(puzzle, Puzzle):
        start, end = puzzle.settings.start, puzzle.settings.end
        return tr("{start} -> {end} (par {par})", start=start, end=end, par=puzzle.par) + "\n"
    steps = [
        f"  {'_' * len(letters(word))}  {prompt.instruction} {prompt.clue}"
        for word, prompt in puzzle.prompts().items()
    ]
    return "\n".join(filter(None, [puzzle.title, f"  {puzzle.words[0]}", *steps])) + "\n\n"


def _as_json(puzzle: Puzzle | ClueLadder) -> str:
    summary: dict[str, object]
    if isinstance(puzzle, Puzzle):
        summary = {
            "from": puzzle.settings.start,
            "to": puzzle.settings.end,
            "par": puzzle.par,
            "ladder": puzzle.answer,
        }
    else:
        prompts = puzzle.prompts().items()
        summary = {
            "title": puzzle.title,
            "ladder": puzzle.words,
            "clues": {word: prompt.clue for word, prompt in prompts},
            "instructions": {word: prompt.instruction for word, prompt in prompts},
            "given": puzzle.words[:1],
        }
    summary["link"] = write_link("ladder", puzzle.to_fields())
    return json.dumps(summary, ensure_ascii=False) + "\n"
