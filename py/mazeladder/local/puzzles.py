"""The ladder puzzles that a request asks for."""

from collections.abc import Sequence
from typing import Any

from mazeladder.challenges.ladder_trail import LADDER_TRAIL, puzzle_of
from mazeladder.errors import InputError, quoted
from mazeladder.jobs import finish
from mazeladder.ladder.asked_for import puzzles_asked_for, wants_clues
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.clued.spelling import ladders_for_list
from mazeladder.ladder.par import Puzzle, source_for
from mazeladder.ladder.puzzles import PUZZLE_FIELDS
from mazeladder.ladder.spelling_puzzles import spelling_puzzles
from mazeladder.limits import MOST_PUZZLES
from mazeladder.links.fields import Fields, read_number
from mazeladder.links.link import read_fields, write_link
from mazeladder.links.seeds import normalise_seed
from mazeladder.local.lists import (
    has_own_words,
    has_table_options,
    has_word_file,
    list_fields,
    spelling_words,
)
from mazeladder.local.request import Request
from mazeladder.messages import tr
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.spelling_list import SpellingList


def choose_puzzles(request: Request) -> Sequence[Puzzle | ClueLadder]:
    given = {name: request[name] for name in (*PUZZLE_FIELDS, "count", "age")}
    fields = read_fields("ladder", "", given) | list_fields(request)
    if stage := LADDER_TRAIL.stage_in({"trail": request["trail"] or ""}):
        if request["spelling"] or has_own_words(request) or any(given.values()):
            raise InputError(
                tr(
                    "{option} names one puzzle, so nothing else may choose it.",
                    option=request.option("trail"),
                )
            )
        return [finish(puzzle_of(stage))]
    if request["spelling"] is not None:
        return _from_spelling_list(request, fields)
    if has_table_options(request) and not has_word_file(request):
        raise InputError(
            tr(
                "{column}, {encoding} and {tab} need {spelling}.",
                column=request.option("column"),
                encoding=request.option("encoding"),
                tab=request.option("excel-tab"),
                spelling=request.option("spelling"),
            )
        )
    count = read_number(fields, "count", range(1, MOST_PUZZLES + 1), 1)
    return finish(puzzles_asked_for(fields, count))


def summary_of(puzzle: Puzzle | ClueLadder) -> dict[str, Any]:
    link = write_link("ladder", puzzle.to_fields())
    if isinstance(puzzle, Puzzle):
        return {
            "from": puzzle.settings.start,
            "to": puzzle.settings.end,
            "par": puzzle.par,
            "ladder": puzzle.answer,
            "link": link,
        }
    prompts = puzzle.prompts().items()
    return {
        "title": puzzle.title,
        "ladder": puzzle.words,
        "clues": {word: prompt.clue for word, prompt in prompts},
        "instructions": {word: prompt.instruction for word, prompt in prompts},
        "given": puzzle.words[:1],
        "link": link,
    }


def _from_spelling_list(request: Request, fields: Fields) -> Sequence[Puzzle | ClueLadder]:
    for name in ("length", "level", "daily", "count"):
        if name in fields:
            raise InputError(
                tr(
                    "{option} does not go with {spelling}: the list decides that.",
                    option=request.option(name),
                    spelling=request.option("spelling"),
                )
            )
    seed, choice = normalise_seed(fields.get("seed", "")), ListChoice.from_fields(fields)
    spelling = SpellingList(spelling_words(request), choice.language)
    made: Sequence[Puzzle | ClueLadder]
    if wants_clues(fields):
        made, unused = finish(ladders_for_list(spelling, choice, seed))
    else:
        made, unused = finish(
            spelling_puzzles(spelling, seed, finish(source_for(spelling, choice)))
        )
    for word, reason in unused.items():
        written = quoted(spelling.written[word])
        request.say(tr("Not used: {words}. {reason}", words=written, reason=reason))
    if doubt := spelling.doubt(word for word in spelling.words if word not in unused):
        request.say(doubt)
    return made
