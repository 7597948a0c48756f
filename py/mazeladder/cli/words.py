"""`mazeladder words`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.cli.tables import add_table_flags, has_table_flags, words_in_file
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.links.fields import Fields
from mazeladder.messages import Lazy, listed, plural
from mazeladder.words.ages import AGES, read_age
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.word_list import BUNDLED_LISTS, WordList, bundled_list

_LIST_HELP = f"{', '.join(BUNDLED_LISTS)}, or a file of words"
_NEEDS_A_FILE = Lazy("--column, --encoding, --excel-tab and --with need a file of words.")


def add_commands(commands: Commands) -> None:
    words = add_command(commands, "words", "Describe a word list.", _run)
    words.add_argument("words", metavar="NAME|FILE", help=_LIST_HELP)
    words.add_argument("--list", action="store_true", help="print the words as read, one a line")
    _add_file_flags(words)
    add_output_flags(words, ("text", "json"))


def add_list_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--words", metavar="NAME|FILE", help=f"{_LIST_HELP} (default: full)")
    parser.add_argument("--age", help=f"the reader's: {', '.join(map(str, AGES))}")
    _add_file_flags(parser)


def _add_file_flags(parser: ArgumentParser) -> None:
    add_table_flags(parser)
    parser.add_argument(
        "--with", dest="added_to", choices=BUNDLED_LISTS, help="add the file's words to this list"
    )


def names_a_file(options: Namespace) -> bool:
    """Only a flag may name a file: a link comes from someone else."""
    return bool(options.words) and options.words not in BUNDLED_LISTS


def chosen_list(options: Namespace, fields: Fields) -> WordList:
    if names_a_file(options):
        words = WordList.of_file(options.words, words_in_file(options.words, options))
        words = words.added_to(bundled_list(options.added_to)) if options.added_to else words
        return words.held_to(age) if (age := read_age(fields)) else words
    if has_table_flags(options):
        raise InputError(str(_NEEDS_A_FILE))
    return finish(ListChoice.from_fields({**fields, **list_fields(options)}).open())


def list_fields(options: Namespace) -> dict[str, str]:
    """The fields that name the flags' list, for a link to carry."""
    if not names_a_file(options):
        if options.added_to:
            raise InputError(str(_NEEDS_A_FILE))
        return {"words": options.words, "with": ""} if options.words else {}
    words = chosen_list(options, {})
    choice = ListChoice.of_own(Path(options.words).stem, list(words.own), options.added_to or "")
    choice.remember(words)
    return {"with": ""} | choice.to_fields()


def _run(options: Namespace) -> int:
    format = chosen_format(options)
    words = chosen_list(options, {})
    if options.list:
        every = list(words.ranks)
        text = json.dumps(every, ensure_ascii=False) if format == "json" else "\n".join(every)
    else:
        edges, components = words.graph.count_edges_and_components()
        figures = {"words": len(words.ranks), "edges": edges, "components": components}
        sentence = listed(
            [
                plural("{count:,} word", "{count:,} words", len(words.ranks)),
                plural("{count:,} edge", "{count:,} edges", edges),
                plural("{count:,} component", "{count:,} components", components),
            ]
        )
        text = json.dumps(figures) if format == "json" else sentence
    write_output([text, "\n"], options.out)
    return 0
