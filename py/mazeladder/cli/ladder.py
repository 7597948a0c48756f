"""`mazeladder ladder` and `mazeladder explore`."""

import json
from argparse import ArgumentParser, Namespace

from mazeladder.cli.flags import Flags
from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import say, write_output
from mazeladder.cli.words import add_list_flags
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.ladder.answer import Answer, answer_as_json, find_answer, why_no_ladder
from mazeladder.ladder.asked_for import with_puzzle
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.explore import explore
from mazeladder.ladder.settings import LadderSettings
from mazeladder.links.link import read_fields
from mazeladder.local.lists import chosen_list
from mazeladder.messages import listed, plural, tr
from mazeladder.words.word_list import WordList


def add_commands(commands: Commands) -> None:
    ladder = add_command(commands, "ladder", "Find a shortest word ladder.", _run_ladder)
    ladder.add_argument("start", metavar="FROM", help="the first word, or a whole ladder link")
    ladder.add_argument("end", metavar="TO", nargs="?", help="the last word")
    ladder.add_argument("--all", action="store_true", help="list every shortest ladder, sorted")
    _add_rule_flags(ladder)

    around = add_command(commands, "explore", "Show a word's neighbours and island.", _run_explore)
    around.add_argument("word", metavar="WORD")
    _add_rule_flags(around)


def _add_rule_flags(parser: ArgumentParser) -> None:
    add_list_flags(parser)
    parser.add_argument("--avoid", metavar="WORDS", help="words not to use, with commas between")
    for name, meaning in (
        ("resize", "adding or dropping a letter is a step too"),
        ("any-ends", "the first and last words need not be in the list"),
    ):
        parser.add_argument(f"--{name}", action="store_const", const="1", help=meaning)
    add_output_flags(parser, ("text", "json"))


def _fields(options: Namespace, link: str, ends: dict[str, str]) -> dict[str, str]:
    rules = {"avoid": options.avoid, "resize": options.resize, "any-ends": options.any_ends}
    rules["age"] = options.age
    return dict(finish(with_puzzle(read_fields("ladder", link, ends | rules))))


def _run_ladder(options: Namespace) -> int:
    if options.end is not None:
        fields = _fields(options, "", {"from": options.start, "to": options.end})
    elif "?" in options.start:
        fields = _fields(options, options.start, {})
    else:
        raise InputError(tr("Give two words, or a ladder link."))
    format = chosen_format(options)
    if fields.get("clued"):
        rungs = ClueLadder.from_fields(fields).words
        as_json = json.dumps({"ladder": rungs, "count": 1}, ensure_ascii=False)
        write_output([as_json if format == "json" else " -> ".join(rungs), "\n"], options.out)
        return 0
    settings, words = LadderSettings.from_fields(fields), chosen_list(Flags(options), fields)
    answer = find_answer(settings, words)
    summary = answer_as_json(answer, options.all)
    if format == "json":
        write_output([json.dumps(summary, ensure_ascii=False), "\n"], options.out)
    elif answer.ladder is None:
        say(finish(why_no_ladder(settings, words)))
    elif options.all:
        write_output((" -> ".join(ladder) + "\n" for ladder in summary["ladders"]), options.out)
    else:
        write_output([_answer_as_text(answer, answer.ladder, words)], options.out)
    return 0 if answer.ladder else 1


def _answer_as_text(answer: Answer, ladder: list[str], words: WordList) -> str:
    lines = [" -> ".join(ladder)]
    if rare := [word for word in ladder if words.is_rare(word)]:
        lines.append(tr("Rare words: {words}", words=listed(rare)))
    if answer.common_ladder:
        lines.append(tr("With everyday words: {ladder}", ladder=" -> ".join(answer.common_ladder)))
    return "\n".join(lines) + "\n"


def _run_explore(options: Namespace) -> int:
    fields = _fields(options, "", {"from": options.word})
    format, settings = chosen_format(options), LadderSettings.from_fields(fields)
    found = finish(explore(settings, chosen_list(Flags(options), fields)))
    lines = [
        tr("Neighbours: {words}", words=listed(found["neighbors"]))
        if found["neighbors"]
        else tr("Neighbours: none"),
        plural("Island: {count:,} word", "Island: {count:,} words", found["island"]),
    ]
    if found["farthest"]:
        lines.append(
            plural(
                "Farthest: {word}, {count:,} step away",
                "Farthest: {word}, {count:,} steps away",
                found["steps"],
                word=found["farthest"],
            )
        )
    text = json.dumps(found, ensure_ascii=False) if format == "json" else "\n".join(lines)
    write_output([text, "\n"], options.out)
    return 0
