"""Choosing puzzles: from a seed, for a date, or from Lewis Carroll's."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Self

from mazeladder.chance import Chance
from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.par import Puzzle, fair_puzzle, pars_from, solved_puzzle
from mazeladder.ladder.puzzle_words import FAMILIAR_RANK, is_good_end, known_words
from mazeladder.links.fields import Fields, read_choice, read_number
from mazeladder.links.seeds import read_seed
from mazeladder.messages import Lazy, plural, tr
from mazeladder.words.word_list import bundled_list

LENGTHS = range(3, 7)
LEVEL_LABELS = {"easy": Lazy("Easy"), "medium": Lazy("Medium"), "hard": Lazy("Hard")}
LEVELS = tuple(LEVEL_LABELS)
DEFAULT_LENGTH = 4
DEFAULT_LEVEL = "medium"
PUZZLE_FIELDS = ("seed", "length", "level", "daily")

# Doublets of 1879, and the steps in Carroll's own answers.
_CLASSICS = (
    ("head", "tail", 5),
    ("pig", "sty", 5),
    ("oat", "rye", 4),
    ("eye", "lid", 4),
    ("ship", "dock", 6),
    ("four", "five", 7),
    ("flour", "bread", 6),
    ("wheat", "bread", 7),
)


@dataclass(frozen=True)
class PuzzleSettings:
    seed: str
    length: int
    level: str

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        return cls(
            seed=_daily_seed(fields) or read_seed(fields),
            length=read_number(fields, "length", LENGTHS, DEFAULT_LENGTH),
            level=read_choice(fields, "level", LEVELS, DEFAULT_LEVEL),
        )


def level_pars(length: int, level: str) -> range:
    """Three-letter words lie so close together that hardly any are six steps apart."""
    hard = 5 if length == 3 else 6
    return {"easy": range(3, 4), "medium": range(4, hard), "hard": range(hard, 9)}[level]


def with_puzzle(fields: Fields) -> Job[Fields]:
    """If a link asks for a puzzle and names no words, the fields of the puzzle chosen."""
    if fields.get("from") or fields.get("to") or not any(map(fields.get, PUZZLE_FIELDS)):
        return fields
    (puzzle,) = yield from first_puzzles(PuzzleSettings.from_fields(fields), 1)
    return {name: fields[name] for name in fields if name not in PUZZLE_FIELDS} | puzzle.to_fields()


def first_puzzles(settings: PuzzleSettings, count: int) -> Job[list[Puzzle]]:
    """Exactly `count` puzzles, or an InputError that says how many there are."""
    yield from bundled_list("full").graph.index(settings.length)
    found: list[Puzzle] = []
    for puzzle in islice(puzzles(settings.seed, settings.length, settings.level), count):
        found.append(puzzle)
        yield Progress(tr("Choosing ladders"), len(found) / count)
    if len(found) < count:
        raise InputError(
            plural(
                "There is only {count:,} ladder with {letters} at the level {level}. Ask "
                "for fewer, or choose another length or level.",
                "There are only {count:,} ladders with {letters} at the level {level}. Ask "
                "for fewer, or choose another length or level.",
                len(found),
                letters=plural("{count} letter", "{count} letters", settings.length),
                level=LEVEL_LABELS[settings.level],
            ),
            "count",
        )
    return found


def puzzles(seed: str, length: int, level: str) -> Iterator[Puzzle]:
    """Every puzzle of this kind once, in the seed's order. First words take turns."""
    chance, known = Chance(f"{seed} {length} {level}"), known_words(FAMILIAR_RANK)
    ends = sorted(word for word in known if len(word) == length and is_good_end(word))
    starts = (ends[index] for index in chance.shuffled(len(ends)))
    turns = deque(_puzzles_from(start, level_pars(length, level), chance) for start in starts)
    given: set[frozenset[str]] = set()  # A puzzle turned upside down is not a new one.
    while turns:
        turn = turns.popleft()
        for puzzle in turn:
            pair = frozenset((puzzle.settings.start, puzzle.settings.end))
            if pair not in given:
                given.add(pair)
                turns.append(turn)
                yield puzzle
                break


def classics() -> list[tuple[Puzzle, int]]:
    """Carroll's puzzles that the full list can solve, each with the steps that he took."""
    words = bundled_list("full").ranks
    return [
        (puzzle, steps)
        for start, end, steps in _CLASSICS
        if start in words and end in words and (puzzle := solved_puzzle(start, end))
    ]


def _puzzles_from(start: str, band: range, chance: Chance) -> Iterator[Puzzle]:
    known = known_words(FAMILIAR_RANK)
    pars = pars_from(start, known, band[-1])
    ends = [word for word, par in pars.items() if par in band and is_good_end(word)]
    for index in chance.shuffled(len(ends)):
        if puzzle := fair_puzzle(start, ends[index], known):
            yield puzzle


def _daily_seed(fields: Fields) -> str:
    text = fields.get("daily", "").strip()
    if not text:
        return ""
    if fields.get("seed"):
        raise InputError(tr("Give a seed or a date, not both."), "daily")
    try:
        return f"daily {date.fromisoformat(text)}"
    except ValueError:
        raise InputError(
            tr(
                "{text} is not a date. Write the year, month and day, like 2027-03-29.",
                text=quoted(text),
            ),
            "daily",
        ) from None
