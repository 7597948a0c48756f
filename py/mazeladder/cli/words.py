"""`mazeladder words`."""

import json
from argparse import ArgumentParser, Namespace

from mazeladder.cli.flags import Flags, add_table_flags
from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.local.lists import chosen_list
from mazeladder.messages import listed, plural
from mazeladder.words.ages import AGES
from mazeladder.words.word_list import BUNDLED_LISTS

_LIST_HELP = f"{', '.join(BUNDLED_LISTS)}, or a file of words"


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
    parser.add_argument("--with", choices=BUNDLED_LISTS, help="add the file's words to this list")


def _run(options: Namespace) -> int:
    format = chosen_format(options)
    words = chosen_list(Flags(options), {})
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
