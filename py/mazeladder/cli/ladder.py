"""`mazeladder ladder` and `mazeladder words`."""

import json
import sys
from argparse import Namespace

from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.errors import InputError
from mazeladder.fields import read_choice
from mazeladder.ladder.answer import Answer, answer_as_json, find_answer, no_ladder_message
from mazeladder.ladder.settings import DEFAULT_WORDS, LadderSettings
from mazeladder.ladder.word_list import BUNDLED_LISTS, WordList, open_word_list
from mazeladder.links import read_fields
from mazeladder.wording import counted

_LIST_HELP = "full, common, or a file of words"


def add_commands(commands: Commands) -> None:
    ladder = add_command(commands, "ladder", "Find a shortest word ladder.", _run_ladder)
    ladder.add_argument("start", metavar="FROM", help="the first word, or a whole ladder link")
    ladder.add_argument("end", metavar="TO", nargs="?", help="the last word")
    ladder.add_argument("--words", metavar="NAME|FILE", help=f"{_LIST_HELP} (default: full)")
    add_output_flags(ladder, ("text", "json"))

    words = add_command(commands, "words", "Describe a word list.", _run_words)
    words.add_argument("words", metavar="NAME|FILE", help=_LIST_HELP)
    words.add_argument("--list", action="store_true", help="print the words as read, one a line")
    add_output_flags(words, ("text", "json"))


def _run_ladder(options: Namespace) -> int:
    if options.end is not None:
        fields = {"from": options.start, "to": options.end}
    elif "?" in options.start:
        fields = read_fields("ladder", options.start, {})
    else:
        raise InputError("Give two words, or a ladder link.")
    format = chosen_format(options)
    settings = LadderSettings.from_fields(fields)
    # Only the flag may name a file: a link comes from someone else.
    words = open_word_list(
        options.words or read_choice(fields, "words", BUNDLED_LISTS, DEFAULT_WORDS)
    )
    answer = find_answer(settings, words)
    if format == "json":
        write_output([json.dumps(answer_as_json(answer), ensure_ascii=False), "\n"], options.out)
    elif answer.ladder is None:
        print(no_ladder_message(settings, words), file=sys.stderr)
    else:
        write_output([_answer_as_text(answer, answer.ladder, words)], options.out)
    return 0 if answer.ladder else 1


def _answer_as_text(answer: Answer, ladder: list[str], words: WordList) -> str:
    lines = [" -> ".join(ladder)]
    if rare := [word for word in ladder if words.is_rare(word)]:
        lines.append(f"Rare words: {', '.join(rare)}")
    if answer.common_ladder:
        lines.append(f"With everyday words: {' -> '.join(answer.common_ladder)}")
    return "\n".join(lines) + "\n"


def _run_words(options: Namespace) -> int:
    format = chosen_format(options)
    words = open_word_list(options.words)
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
