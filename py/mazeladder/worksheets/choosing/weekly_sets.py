"""Choosing a set for each week of a term, with one link and one list of notes for them all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress, shown_as
from mazeladder.links.fields import Fields
from mazeladder.messages import listed, tr
from mazeladder.worksheets.choosing.sets import Chosen, choose_items
from mazeladder.worksheets.choosing.term import BETWEEN_WEEKS, Term
from mazeladder.worksheets.own_ladders import own_ladders_as_text, read_own_ladders
from mazeladder.worksheets.settings import PrintSettings


def choose_weeks(
    term: Term, settings: PrintSettings, fields: Fields
) -> Job[tuple[Chosen, list[Chosen]]]:
    """What holds for the whole term, and the weeks that are to be printed."""
    if settings.only and term.picked is None:
        raise InputError(tr("To print one page again, first choose its week."), "only")
    own, every = read_own_ladders(enumerate(fields.get("own", "").splitlines(), 1)), []
    for at, week in enumerate(term.weeks):
        hers = {words: title for words, title in own.items() if _week_for(words, term) == at}
        asked = {**fields, **term.fields_of(at), "own": own_ladders_as_text(hers)}
        one = settings if at == term.picked else replace(settings, only=None)
        try:
            progress = Progress(tr("Making ladders"), at / len(term.weeks))
            chosen = yield from shown_as(progress, choose_items(one, asked))
        except InputError as error:
            if error.field != "spelling":
                raise
            raise InputError(_about([week.name], str(error)), error.field) from None
        homework = chosen.homework and chosen.homework._replace(name=week.name)
        every.append(chosen._replace(homework=homework))
    shared = every[0].fields | {
        "spelling": fields["spelling"],
        "week": "" if term.picked is None else term.weeks[term.picked].name,
        "own": own_ladders_as_text(own),
        "puzzles": BETWEEN_WEEKS.join(chosen.fields["puzzles"] for chosen in every),
    }
    wanted = every if term.picked is None else [every[term.picked]]
    whole = Chosen(
        shared,
        notes=[*_merged_notes(wanted), *term.notes],
        clue_words=list(dict.fromkeys(word for each in wanted for word in each.clue_words)),
        unused_clues=[w for w in every[0].clues if all(w in each.unused_clues for each in every)],
        clues={word: clue for each in wanted for word, clue in each.clues.items()},
    )
    return whole, wanted


def _week_for(ladder: Sequence[str], term: Term) -> int:
    """A teacher's own ladder stays in its week, or joins the one that has most of its words."""

    def fit(at: int) -> tuple[bool, int]:
        words = term.weeks[at].text.lower().replace(",", " ").split()
        return "_".join(ladder) in term.puzzles[at].split(","), len({*ladder} & {*words})

    return max(range(len(term.weeks)), key=fit)


def _merged_notes(weeks: Sequence[Chosen]) -> Iterator[str]:
    """Each is given once, with the weeks that it is about."""
    for note in dict.fromkeys(note for week in weeks for note in week.notes):
        names = [week.homework.name for week in weeks if week.homework and note in week.notes]
        yield note if len(names) == len(weeks) else _about(names, note)


def _about(weeks: Sequence[str], note: str) -> str:
    return tr("{weeks}: {note}", weeks=listed(weeks), note=note)
