"""`mazeladder puzzle`."""

import json
from argparse import Namespace

from mazeladder.cli.flags import Flags
from mazeladder.cli.options import (
    Commands,
    add_challenge_flags,
    add_command,
    add_output_flags,
    chosen_format,
)
from mazeladder.cli.output import write_output
from mazeladder.cli.words import add_list_flags
from mazeladder.ladder.asked_for import PUZZLE_KINDS
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.par import Puzzle
from mazeladder.ladder.puzzles import DEFAULT_LENGTH, DEFAULT_LEVEL, LENGTHS, LEVELS
from mazeladder.limits import MOST_PUZZLES
from mazeladder.local.puzzles import choose_puzzles, summary_of
from mazeladder.messages import tr
from mazeladder.words.letters import letters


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
    format, chosen = chosen_format(options), choose_puzzles(Flags(options))
    write_output(map(_as_json if format == "json" else _as_text, chosen), options.out)
    return 0 if chosen else 1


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
    return json.dumps(summary_of(puzzle), ensure_ascii=False) + "\n"
