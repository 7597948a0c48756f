"""A spelling list of several weeks. Each week is a set of its own."""

from typing import NamedTuple

from mazeladder.errors import InputError, about_field, quoted
from mazeladder.links.fields import Fields
from mazeladder.messages import listed, tr
from mazeladder.text.table import Table
from mazeladder.words.reading import WORD_PARTINGS
from mazeladder.words.term import WeekText, read_weeks
from mazeladder.worksheets.settings import PrintSettings

BETWEEN_WEEKS = ";"  # in the names of a term's puzzles


class Term(NamedTuple):
    weeks: list[WeekText]
    puzzles: list[str]  # each week's, by name
    picked: int | None  # the one week that is wanted
    notes: list[str]  # on what is in no week

    def fields_of(self, at: int) -> dict[str, str]:
        """They take the place of the term's."""
        return {"spelling": self.weeks[at].text, "puzzles": self.puzzles[at]}

    def with_puzzles(self, at: int, names: str) -> str:
        return BETWEEN_WEEKS.join([*self.puzzles[:at], names, *self.puzzles[at + 1 :]])


def read_term(settings: PrintSettings, fields: Fields) -> Term | None:
    if not (settings.is_spelling and settings.kind == "clue-ladders"):
        return None
    with about_field("spelling"):
        table = Table(fields["spelling"], WORD_PARTINGS)
        weeks = read_weeks(table)
    wanted, named = fields.get("week", "").strip(), fields.get("puzzles", "")
    if not weeks:
        if wanted:
            raise InputError(tr("This spelling list is not parted into weeks."), "week")
        return None
    puzzles = named.split(BETWEEN_WEEKS) if named else [""] * len(weeks)
    if len(puzzles) != len(weeks):
        raise InputError(tr("This link is damaged: its ladders do not fit its weeks."), "puzzles")
    picked = next((at for at, week in enumerate(weeks) if week.is_called(wanted)), None)
    if wanted and picked is None:
        names = listed(quoted(week.name) for week in weeks)
        message = tr(
            "There is no week {name}. There are: {names}.", name=quoted(wanted), names=names
        )
        raise InputError(message, "week")
    notes = [tr("Spelling words: {guess}", guess=sentence) for sentence, _ in table.report()]
    return Term(weeks, puzzles, picked, notes)
