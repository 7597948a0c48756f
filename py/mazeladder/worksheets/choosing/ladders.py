"""Choosing ladders: by level, from a spelling list, or by name."""

from mazeladder.errors import InputError, about_field, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.par import Puzzle, solved_puzzle
from mazeladder.ladder.puzzles import DEFAULT_LENGTH, LENGTHS, PuzzleSettings, first_puzzles
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.spelling_puzzles import spelling_puzzles
from mazeladder.links.fields import Fields, read_number
from mazeladder.messages import listed, tr
from mazeladder.text.table import Table
from mazeladder.words.reading import WORD_PARTINGS, read_words

# Every change of a sheet's look asks for the notes again.
_latest: dict[tuple[str, str], tuple[list[Puzzle], list[str]]] = {}


def choose_ladders(fields: Fields, seed: str, counts: dict[str, int]) -> Job[list[Puzzle]]:
    """So many ladders of each level. Several levels come in order of steps."""
    length = read_number(fields, "length", LENGTHS, DEFAULT_LENGTH)
    chosen: list[Puzzle] = []
    for level, count in counts.items():
        chosen += yield from first_puzzles(PuzzleSettings(seed, length, level), count)
    return sorted(chosen, key=lambda puzzle: puzzle.par) if len(counts) > 1 else chosen


def spelling_ladders(text: str, seed: str) -> Job[tuple[list[Puzzle], list[str]]]:
    """The ladders that use a spelling list, and notes on the words that are left out."""
    if (text, seed) in _latest:
        return _latest[text, seed]
    with about_field("spelling"):
        table = Table(text, WORD_PARTINGS)
        made = yield from spelling_puzzles((yield from read_words(table)), seed)
    notes = [
        tr("Not used: {words}. {reason}", words=listed(map(quoted, words)), reason=reason)
        for reason, words in made.left_out(table.skipped).items()
    ]
    if not made.puzzles:
        advice = tr("None of these words makes a ladder. Short words work best.")
        raise InputError(" ".join([advice, *notes[:1]]), "spelling")
    notes += [tr("Spelling words: {guess}", guess=guess) for guess in table.guesses()]
    _latest.clear()
    _latest[text, seed] = made.puzzles, list(filter(None, [*notes, made.doubt()]))
    return _latest[text, seed]


def named_ladders(names: list[str]) -> Job[list[Puzzle]]:
    """Exactly the ladders that a link names."""
    found: list[Puzzle] = []
    for name in names:
        yield Progress(tr("Making ladders"), len(found) / len(names))
        start, _, end = name.partition("_")
        try:
            ends = LadderSettings.from_fields({"from": start, "to": end})
            puzzle = solved_puzzle(ends.start, ends.end)
        except InputError:
            message = tr("This link is damaged: {name} does not name a ladder.", name=quoted(name))
            raise InputError(message, "puzzles") from None
        if not puzzle:
            raise InputError(
                tr(
                    "There is no ladder from {start} to {end}.",
                    start=quoted(start),
                    end=quoted(end),
                ),
                "puzzles",
            )
        found.append(puzzle)
    return found


def ladder_name(puzzle: Puzzle) -> str:
    return f"{puzzle.settings.start}_{puzzle.settings.end}"
