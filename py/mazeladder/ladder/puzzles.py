"""Choosing puzzles: from a seed, for a date, or from Lewis Carroll's."""

from collections import deque
from collections.abc import Iterator, Set
from dataclasses import dataclass
from datetime import date
from itertools import islice, pairwise
from typing import Self

from mazeladder.chance import Chance
from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress, finish
from mazeladder.ladder.par import Puzzle, Source, fair_puzzle, open_source, pars_from, solved_puzzle
from mazeladder.ladder.puzzle_words import can_end_puzzle, known_words
from mazeladder.ladder.variety import Variety
from mazeladder.links.days import read_day
from mazeladder.links.fields import Fields, read_choice, read_number
from mazeladder.links.seeds import read_seed
from mazeladder.messages import Lazy, plural, tr
from mazeladder.words.ages import AGES
from mazeladder.words.languages import ENGLISH
from mazeladder.words.letters import letters, without_accents
from mazeladder.words.list_choice import DEFAULT_WORDS, ListChoice

LENGTHS = ENGLISH.lengths
LEVEL_LABELS = {"easy": Lazy("Easy"), "medium": Lazy("Medium"), "hard": Lazy("Hard")}
LEVELS = tuple(LEVEL_LABELS)
DEFAULT_LENGTH = 4
DEFAULT_LEVEL = "medium"
PUZZLE_FIELDS = ("kind", "seed", "length", "level", "daily")
_ANY_PAR = range(2, 9)
# The par at which each level begins, and the first that is too hard.
_USUAL_FIRST_PARS = (3, 4, 6, 9)
_FIRST_PARS = {
    2: (2, 3, 4, 6),  # A Chinese step is a choice among thousands of characters, not 26 letters.
    3: (3, 4, 5, 9),  # These lie so close together that hardly any are six steps apart.
}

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
    length: int  # 0 if none was asked for
    level: str
    day: date | None = None  # whose puzzle this is
    lengths: range = LENGTHS  # that the list offers

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        day, lengths = read_day(fields), ListChoice.from_fields(fields).language.lengths
        return cls(
            seed=f"daily {day}" if day else read_seed(fields),
            length=read_number(fields, "length", lengths, 0),
            level=read_choice(fields, "level", LEVELS, DEFAULT_LEVEL),
            day=day,
            lengths=lengths,
        )

    def length_for(self, age: int) -> int:
        usual = self.lengths[0] if age == AGES[0] else min(DEFAULT_LENGTH, self.lengths[-1])
        return self.length or usual


def level_pars(length: int, level: str) -> range:
    easy, medium, hard, too_hard = _FIRST_PARS.get(length, _USUAL_FIRST_PARS)
    pars = {
        "easy": range(easy, medium),
        "medium": range(medium, hard),
        "hard": range(hard, too_hard),
    }
    return pars[level]


def first_puzzles(
    settings: PuzzleSettings, source: Source, count: int, variety: Variety
) -> Job[list[Puzzle]]:
    """`count` puzzles, or all that there are."""
    yield from source.words.graph.index(settings.length_for(source.choice.reader_age))
    found: list[Puzzle] = []
    for puzzle in islice(variety.pick(puzzles(settings, source), lambda each: each.answer), count):
        found.append(puzzle)
        yield Progress(tr("Choosing ladders"), len(found) / count)
    return found


def too_few(found: int, settings: PuzzleSettings, source: Source) -> InputError:
    if source.words.own:
        message = plural(
            "There is only {count:,} ladder in {word_list}. Ask for fewer, or add words.",
            "There are only {count:,} ladders in {word_list}. Ask for fewer, or add words.",
            found,
            word_list=source.words.title,
        )
        none = tr("No ladder can be made from {word_list}.", word_list=source.words.title)
        return InputError(message, "count") if found else InputError(none, "words")
    length = settings.length_for(source.choice.reader_age)
    if not found:
        return InputError(
            tr("The words of this age make no ladder like that. Choose shorter words."), "length"
        )
    return InputError(
        plural(
            "There is only {count:,} ladder with {letters} at the level {level}. Ask "
            "for fewer, or choose another length or level.",
            "There are only {count:,} ladders with {letters} at the level {level}. Ask "
            "for fewer, or choose another length or level.",
            found,
            letters=plural("{count} letter", "{count} letters", length),
            level=LEVEL_LABELS[settings.level],
        ),
        "count",
    )


def puzzles(settings: PuzzleSettings, source: Source) -> Iterator[Puzzle]:
    """Every puzzle of this kind once, in the seed's order. First words take turns."""
    own = source.words.own
    length = settings.length_for(source.choice.reader_age)
    chance = Chance(f"{settings.seed} {length} {settings.level}")
    # A user's list may be small, so any par will do once the level's have run out.
    bands = [level_pars(length, settings.level), *([_ANY_PAR] if own else [])]
    given: set[frozenset[str]] = set()  # A puzzle turned upside down is not a new one.
    for band in bands:
        for known in known_words(source, is_easy=settings.level == "easy"):
            starts = sorted(
                word
                for word in own or known
                if (len(letters(word)) == length or (own and not settings.length))
                and (own or can_end_puzzle(word, source.words))
            )
            turns = deque(
                _puzzles_from(starts[index], band, known, given, source, chance)
                for index in chance.shuffled(len(starts))
            )
            while turns:
                if puzzle := next(turn := turns.popleft(), None):
                    turns.append(turn)
                    yield puzzle


def classics() -> list[tuple[Puzzle, int]]:
    """Carroll's puzzles that the full list can solve, each with the steps that he took."""
    source = finish(open_source(ListChoice(DEFAULT_WORDS)))
    words = source.words.ranks
    return [
        (puzzle, steps)
        for start, end, steps in _CLASSICS
        if start in words and end in words and (puzzle := solved_puzzle(start, end, source))
    ]


def _puzzles_from(
    start: str,
    band: range,
    known: Set[str],
    given: set[frozenset[str]],
    source: Source,
    chance: Chance,
) -> Iterator[Puzzle]:
    pars, own = pars_from(start, known, band[-1], source.words), source.words.own
    ends = [
        word
        for word, par in pars.items()
        if par in band and (word in own or can_end_puzzle(word, source.words))
    ]
    for index in chance.shuffled(len(ends)):
        pair = frozenset((start, ends[index]))
        puzzle = None if pair in given else fair_puzzle(start, ends[index], known, source)
        if puzzle and (own or not _has_accent_step(puzzle)):
            given.add(pair)
            yield puzzle


def _has_accent_step(puzzle: Puzzle) -> bool:
    """To a child, "papa" and "papá" have the same letters."""
    return any(a == b for a, b in pairwise(map(without_accents, puzzle.answer)))
