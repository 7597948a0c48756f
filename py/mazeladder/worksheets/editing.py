"""A teacher's changes to a set of ladders. Each gives the link's fields that it changes."""

from collections.abc import Mapping, Sequence

from mazeladder.errors import InputError, about_field
from mazeladder.jobs import Job
from mazeladder.ladder.clued.choosing import Words
from mazeladder.ladder.puzzles import LEVELS
from mazeladder.ladder.variety import Variety
from mazeladder.links.fields import Fields
from mazeladder.messages import tr
from mazeladder.text.lines import one_line
from mazeladder.words.clue_book import our_clues
from mazeladder.words.clues import check_clue, clues_as_text
from mazeladder.worksheets.choosing.ladders import LadderSet, open_ladder_set
from mazeladder.worksheets.choosing.sets import puzzle_names
from mazeladder.worksheets.choosing.term import Term, read_term
from mazeladder.worksheets.own_ladders import own_ladders_as_text
from mazeladder.worksheets.settings import PrintSettings, read_line
from mazeladder.worksheets.sheet_ladders import clue_ladder


class Editor:
    """Ladders are numbered from 1, as on the sheets. Number 0 is a place at the front."""

    def __init__(self, the_set: LadderSet, ladders: list[Words], term: Term | None) -> None:
        self.set, self.ladders, self.term = the_set, ladders, term

    def ladder(self, number: int) -> Words:
        return self.ladders[number - 1] if number else ()

    def title_of(self, words: Words) -> str:
        if words and self.set.has_clues:
            return clue_ladder(words, self.set).title
        return self.set.own.get(words, "")

    def clue_for(self, word: str) -> str:
        return self.set.help.clues.get(word) or self._our_clue(word)

    def put(self, number: int, words: Words, title: str, clues: Mapping[str, str]) -> Fields:
        """A ladder that she has changed becomes her own, and so outlasts a new set."""
        title, changes = read_line(title, "title"), dict[str, str]()
        if (words, title) != (self.ladder(number), self.title_of(self.ladder(number))):
            if words != self.ladder(number) and words in self.ladders:
                raise InputError(tr("That ladder is already in this set."), "words")
            changes = self._replace(number, [words], {words: title})
        hers = dict(self.set.help.clues)
        for word in filter(clues.__contains__, words):
            hers[word] = one_line(clues[word])
            with about_field("clues"):
                check_clue(word, hers[word])
            if hers[word] in ("", self._our_clue(word)):
                del hers[word]
        return changes | ({"clues": clues_as_text(hers)} if hers != self.set.help.clues else {})

    def swap(self, number: int, attempt: int) -> Job[Fields]:
        """Another of the same level, or for the same spelling words. Each attempt differs."""
        old, settings = self.ladder(number), self.set.settings
        seed = f"{settings.seed} {' '.join(old)} {attempt}"
        if spelling := self.set.spelling:
            words = [word for word in old[1:] if word in spelling.blank_words]
            others = [each for each in self.ladders if each != old]
            # As a ladder of one word, each of its bridges is avoided without counting as a blank.
            new = yield from self.set.for_spelling(words, [*others, *zip(old)], seed)
        else:
            level = settings.level
            if level == "climb":
                level = LEVELS[(2 * number - 1) * len(LEVELS) // (2 * len(self.ladders))]
            new = yield from self.set.new(level, 1, Variety(self.set.source, self.ladders), seed)
        if new in ([], [old]):
            raise InputError(tr("These words make no other ladder. You can type your own."))
        return self._replace(number, new, {})

    def remove(self, number: int) -> Fields:
        if len(self.ladders) > 1:
            return self._replace(number, [], {})
        if self.ladder(number) not in self.set.own:
            raise InputError(tr("A set needs at least one ladder."))
        return self._replace(number, [], {}) | {"count": "1"}  # One of ours takes its place.

    def _replace(
        self, number: int, new: Sequence[Words], own: Mapping[Words, str]
    ) -> dict[str, str]:
        ladders = [*self.ladders[: max(number - 1, 0)], *new, *self.ladders[number:]]
        titles = {
            each: title for each, title in self.set.own.items() if each != self.ladder(number)
        }
        titles |= own
        in_order = {each: titles[each] for each in ladders if each in titles} | titles
        names = ",".join(map(self.set.name_of, ladders))
        return {
            "puzzles": self.term.with_puzzles(self.term.picked or 0, names) if self.term else names,
            "count": str(len(ladders)),
            "own": own_ladders_as_text(in_order),
        }

    def _our_clue(self, word: str) -> str:
        return our_clues()[word] if self.set.has_our_clue(word) else ""


def open_editor(fields: Fields) -> Job[Editor]:
    """In a term, it edits the week that `week` names, or else the first."""
    settings = PrintSettings.from_fields(fields)
    if term := read_term(settings, fields):
        fields = {**fields, **term.fields_of(term.picked or 0)}
    the_set = yield from open_ladder_set(settings, fields)
    return Editor(the_set, (yield from the_set.named(puzzle_names(fields))), term)
