"""Choosing a set's ladders: the teacher's own, by level, from a spelling list, or by name."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.ladder.asked_for import first_clue_ladders
from mazeladder.ladder.clued.choosing import Words
from mazeladder.ladder.clued.ladder import DEFAULT_AGE
from mazeladder.ladder.clued.moves import check_ladder, only_changes
from mazeladder.ladder.clued.pool import pool_of
from mazeladder.ladder.clued.spelling import spelling_ladders
from mazeladder.ladder.par import Puzzle, Source, open_source, solved_puzzle, source_for
from mazeladder.ladder.puzzle_words import known_words
from mazeladder.ladder.puzzles import PuzzleSettings, first_puzzles, too_few
from mazeladder.ladder.settings import LadderSettings
from mazeladder.ladder.variety import Variety
from mazeladder.links.fields import Fields, read_number, without_empty
from mazeladder.messages import tr
from mazeladder.words.clue_book import our_clues
from mazeladder.words.languages import ENGLISH
from mazeladder.words.list_choice import ListChoice
from mazeladder.words.spelling_list import SpellingList
from mazeladder.worksheets.choosing.week import Week, read_week
from mazeladder.worksheets.ladder_help import LadderHelp
from mazeladder.worksheets.own_ladders import OwnLadders, own_ladders_as_text, read_own_ladders
from mazeladder.worksheets.settings import PrintSettings


@dataclass
class LadderSet:
    """All that a print link says about its ladders."""

    settings: PrintSettings
    fields: Fields
    source: Source
    help: LadderHelp
    own: OwnLadders
    week: Week | None = None
    is_repetitive: bool = False
    _solved: dict[tuple[str, str], Puzzle | None] = field(default_factory=dict)

    @property
    def spelling(self) -> SpellingList | None:
        return self.week.spelling if self.week else None

    @property
    def has_clues(self) -> bool:
        return self.settings.kind == "clue-ladders"

    @property
    def age(self) -> int:
        return self.source.choice.reader_age or (DEFAULT_AGE if self.has_clues else 0)

    @cached_property
    def is_english(self) -> bool:
        return self.source.words.is_english and (not self.spelling or self.spelling.is_english)

    @cached_property
    def known(self) -> Set[str]:
        """The words that may be shown to this reader."""
        return known_words(self.source)[-1]

    def has_our_clue(self, word: str) -> bool:
        return self.has_clues and self.is_english and word in our_clues()

    def to_fields(self) -> dict[str, str]:
        names = ("spelling",) if self.has_clues else ("length", "spelling")
        typed = {name: self.fields[name] for name in names if self.fields.get(name, "").strip()}
        choice = ListChoice.from_fields(self.fields).unusual_fields()
        has_ages = self.source.choice.language is ENGLISH
        more = {
            "age": str(self.age) if self.has_clues and has_ages else "",
            "own": own_ladders_as_text(self.own),
        }
        return typed | choice | without_empty(more) | self.help.to_fields()

    def own_that_fit(self) -> list[Words]:
        return [words for words in self.own if self.has_clues or only_changes(words)]

    def solved(self, start: str, end: str) -> Puzzle | None:
        if (start, end) not in self._solved:
            self._solved[start, end] = solved_puzzle(start, end, self.source)
        return self._solved[start, end]

    def name_of(self, words: Words) -> str:
        """Two words name the shortest ladder between them. Any other is named in full."""
        puzzle = None if self.has_clues else self.solved(words[0], words[-1])
        return "_".join((words[0], words[-1]) if puzzle and puzzle.answer == words else words)

    def named(self, names: Sequence[str]) -> Job[list[Words]]:
        """Exactly the ladders that a link names."""
        found: list[Words] = []
        for name in names:
            yield Progress(tr("Making ladders"), len(found) / len(names))
            found.append(self._named(name))
        return found

    def filled(self, kept: list[Words], may_fall_short: bool) -> Job[list[Words]]:
        """These ladders, and then new ones, to make up the set. A climb is in order of steps."""
        if self.spelling:
            return kept + (yield from self.for_spelling(self.spelling.blank_words, kept))
        counts, room = self.settings.level_counts(), self.settings.count - len(kept)
        variety, new = Variety(self.source, kept), list[Words]()
        for level, count in counts.items():
            count = max(0, min(count, room - len(new)))
            found = yield from self.new(level, count, variety, self.settings.seed)
            new += found
            is_narrowed = may_fall_short or self.age or self.source.words.own
            if len(found) < count and not (is_narrowed and (kept or new)):
                raise too_few(len(found), self._asking(level, self.settings.seed), self.source)
        self.is_repetitive = variety.has_flaws and not self.source.words.own
        return kept + (sorted(new, key=len) if len(counts) > 1 else new)

    def new(self, level: str, count: int, variety: Variety, seed: str) -> Job[list[Words]]:
        asking = self._asking(level, seed)
        if self.has_clues:
            return (yield from first_clue_ladders(asking, self.source, count, variety))
        puzzles = yield from first_puzzles(asking, self.source, count, variety)
        self._solved |= {(each.answer[0], each.answer[-1]): each for each in puzzles}
        return [puzzle.answer for puzzle in puzzles]

    def for_spelling(
        self, words: Sequence[str], beside: Sequence[Words], seed: str = ""
    ) -> Job[list[Words]]:
        """Ladders for those of these words that are not already blanks in the ladders `beside`."""
        blanks = {word for ladder in beside for word in ladder[1:]}
        listed = self.spelling.blank_words if self.spelling else []
        avoid = {*listed, *(word for ladder in beside for word in ladder)}
        waiting = [word for word in words if word not in blanks]
        pool = pool_of(self.source, listed)
        return spelling_ladders(waiting, pool, seed or self.settings.seed, avoid)

    def _asking(self, level: str, seed: str) -> PuzzleSettings:
        lengths = self.source.choice.language.lengths
        length = 0 if self.has_clues else read_number(self.fields, "length", lengths, 0)
        return PuzzleSettings(seed, length, level, lengths=lengths)

    def _named(self, name: str) -> Words:
        try:
            words = tuple(LadderSettings.from_fields({"from": w}).start for w in name.split("_"))
            if self.has_clues or len(words) != 2:
                check_ladder(words, must_only_change=not self.has_clues)
                return words
            puzzle = self.solved(*words)
        except InputError:
            message = tr("This link is damaged: {name} does not name a ladder.", name=quoted(name))
            raise InputError(message, "puzzles") from None
        if not puzzle:
            start, end = map(quoted, words)
            raise InputError(
                tr("There is no ladder from {start} to {end}.", start=start, end=end), "puzzles"
            )
        return puzzle.answer


def open_ladder_set(settings: PrintSettings, fields: Fields) -> Job[LadderSet]:
    help, choice = LadderHelp.from_fields(fields), ListChoice.from_fields(fields)
    own = read_own_ladders(enumerate(fields.get("own", "").splitlines(), 1))
    if not (settings.is_spelling and settings.kind == "clue-ladders"):
        return LadderSet(settings, fields, (yield from open_source(choice)), help, own)
    week = yield from read_week(fields["spelling"], choice.language)
    help = replace(help, clues=week.meanings | help.clues)
    source = yield from source_for(week.spelling, choice)
    return LadderSet(settings, fields, source, help, own, week)
