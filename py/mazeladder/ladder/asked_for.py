"""The puzzles, of either kind, that a link or flags ask for by a seed or a date."""

from itertools import islice

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.clued.choosing import Maker, Words
from mazeladder.ladder.clued.ladder import ClueLadder
from mazeladder.ladder.clued.pool import pool_of
from mazeladder.ladder.par import Puzzle, Source, open_source
from mazeladder.ladder.puzzles import PUZZLE_FIELDS, PuzzleSettings, first_puzzles, too_few
from mazeladder.ladder.variety import Variety
from mazeladder.links.fields import Fields, read_choice
from mazeladder.messages import tr
from mazeladder.words.languages import ENGLISH
from mazeladder.words.list_choice import ListChoice

PUZZLE_KINDS = ("shortest", "clue")


def wants_clues(fields: Fields) -> bool:
    return read_choice(fields, "kind", PUZZLE_KINDS, PUZZLE_KINDS[0]) == "clue"


def with_puzzle(fields: Fields) -> Job[Fields]:
    """If a link asks for a puzzle and names no words, the fields of the puzzle chosen."""
    if any(map(fields.get, ("from", "to", "clued"))) or not any(map(fields.get, PUZZLE_FIELDS)):
        return fields
    (puzzle,) = yield from puzzles_asked_for(fields, 1)
    return {name: fields[name] for name in fields if name not in PUZZLE_FIELDS} | puzzle.to_fields()


def puzzles_asked_for(fields: Fields, count: int) -> Job[list[Puzzle] | list[ClueLadder]]:
    """Exactly `count` puzzles, or an InputError that says how many there are."""
    settings = PuzzleSettings.from_fields(fields)
    source = yield from open_source(ListChoice.from_fields(fields))
    found: list[Puzzle] | list[ClueLadder]
    if not wants_clues(fields):
        found = yield from first_puzzles(settings, source, count, Variety(source))
    elif settings.length:
        raise InputError(tr("A clue ladder's words have no one length. Choose an age."), "length")
    else:
        chosen = yield from first_clue_ladders(settings, source, count, Variety(source))
        age, is_english = pool_of(source).age, source.words.is_english
        found = [ClueLadder.of_words(words, age, {}, is_english) for words in chosen]
    if len(found) < count:
        raise too_few(len(found), settings, source)
    return found


def first_clue_ladders(
    settings: PuzzleSettings, source: Source, count: int, variety: Variety
) -> Job[list[Words]]:
    """`count` ladders, or all that can be found."""
    if count and source.choice.language is not ENGLISH:
        raise source.choice.language.needs_english("words")
    offered = Maker(pool_of(source), settings, variety).ladders()
    found: list[Words] = []
    for words in islice(variety.pick(offered, lambda words: words), count):
        found.append(words)
        yield Progress(tr("Choosing ladders"), len(found) / count)
    return found
