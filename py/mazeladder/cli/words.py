"""`mazeladder words`."""

import json
import sys
from argparse import ArgumentParser, Namespace

from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.errors import InputError, quoted
from mazeladder.files import read_user_file
from mazeladder.jobs import finish
from mazeladder.ladder.list_choice import ListChoice
from mazeladder.ladder.list_encoding import ENCODINGS
from mazeladder.ladder.list_layout import WORD_HEADINGS
from mazeladder.ladder.reading import Reading, read_list
from mazeladder.ladder.word_list import BUNDLED_LISTS, WordList, bundled_list
from mazeladder.links import Fields
from mazeladder.wording import counted

_LIST_HELP = "full, common, or a file of words"
_MOST_SKIPPED_PRINTED = 5


def add_commands(commands: Commands) -> None:
    words = add_command(commands, "words", "Describe a word list.", _run)
    words.add_argument("words", metavar="NAME|FILE", help=_LIST_HELP)
    words.add_argument("--list", action="store_true", help="print the words as read, one a line")
    _add_file_flags(words)
    add_output_flags(words, ("text", "json"))


def add_list_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--words", metavar="NAME|FILE", help=f"{_LIST_HELP} (default: full)")
    _add_file_flags(parser)


def _add_file_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=str.lower,
        choices=ENCODINGS,
        help="the file's encoding (default: work it out)",
    )
    parser.add_argument(
        "--with", dest="added_to", choices=BUNDLED_LISTS, help="add the file's words to this list"
    )


def chosen_list(options: Namespace, fields: Fields) -> WordList:
    """Only a flag may name a file: a link comes from someone else."""
    if options.words and options.words not in BUNDLED_LISTS:
        return _list_in_file(options)
    if options.encoding or options.added_to:
        raise InputError("--encoding and --with need a file of words.")
    if options.words:
        return bundled_list(options.words)
    return finish(ListChoice.from_fields(fields).open())


def _list_in_file(options: Namespace) -> WordList:
    try:
        reading = finish(read_list(read_user_file(options.words), options.encoding or ""))
    except InputError as error:
        if error.field == "encoding":
            raise InputError(f"{error} The flag is --encoding.", error.field) from None
        raise
    _report(reading)
    words = WordList.of_file(options.words, reading.words)
    return words.added_to(bundled_list(options.added_to)) if options.added_to else words


def _report(reading: Reading) -> None:
    """On standard error, so that the result stays clean for a pipe."""
    shown = reading.skipped[:_MOST_SKIPPED_PRINTED]
    notes = [f"Skipped {quoted(text)} on line {line}: {reason}." for line, text, reason in shown]
    if more := reading.skipped_count - len(shown):
        notes.append(f"Skipped {more:,} more.")
    if reading.duplicates:
        notes.append(f"Left out {counted(reading.duplicates, 'duplicate')}.")
    if reading.maybe_header in WORD_HEADINGS:
        notes.append(f"Kept {quoted(reading.words[0])}. If it is a heading, delete its line.")
    if not reading.encoding.startswith("utf"):
        notes.append(f"Read as {ENCODINGS[reading.encoding]}. --encoding chooses another.")
    for note in notes:
        print(note, file=sys.stderr)


def _run(options: Namespace) -> int:
    format = chosen_format(options)
    words = chosen_list(options, {})
    if options.list:
        listed = list(words.ranks)
        text = json.dumps(listed, ensure_ascii=False) if format == "json" else "\n".join(listed)
    else:
        edges, components = words.graph.count_edges_and_components()
        figures = {"words": len(words.ranks), "edges": edges, "components": components}
        sentence = ", ".join(counted(figure, name[:-1]) for name, figure in figures.items())
        text = json.dumps(figures) if format == "json" else sentence
    write_output([text, "\n"], options.out)
    return 0
