"""From a print link's fields to finished pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress, shown_as
from mazeladder.languages import in_language, spoken_in
from mazeladder.limits import MOST_PUZZLES, MOST_SHEET_PAGES
from mazeladder.links.addresses import read_public_url
from mazeladder.links.fields import Fields, without_empty
from mazeladder.messages import plural, tr
from mazeladder.paper.fonts import font
from mazeladder.paper.marks import Page, Rect
from mazeladder.paper.pictures import pictures
from mazeladder.worksheets.book.choosing import choose_book
from mazeladder.worksheets.book.pages import lay_out_book, too_fine_warnings
from mazeladder.worksheets.choosing.sets import Chosen, choose_items
from mazeladder.worksheets.choosing.term import read_term
from mazeladder.worksheets.choosing.weekly_sets import choose_weeks
from mazeladder.worksheets.layout.page import LaidOut, PagePlan, headed, lay_out
from mazeladder.worksheets.page_plans import plan_pages
from mazeladder.worksheets.settings import PrintSettings


class Booklet(NamedTuple):
    fields: dict[str, str]  # They give the same sheets again, and never hold pupils' names.
    pages: list[Page]
    sheet_warnings: list[str]
    title: str
    has_keys: bool  # after the sheets
    instruction: str  # ours, which a teacher may reword
    clue_words: list[str]  # the missing rungs for which we print no clue of our own
    unused_clues: list[str]  # their words
    places: list[dict[int, Rect]]  # for each page, where its puzzles are, by their numbers
    weeks: Sequence[str] = ()  # all of a term's
    week_of_page: Sequence[str] = ()
    lacks_address: bool = False  # for its QR codes

    @property
    def warnings(self) -> list[str]:
        no_codes = tr("QR codes are left out, because there is no public address to open.")
        return [*self.sheet_warnings, no_codes] if self.lacks_address else self.sheet_warnings


def make_booklet(fields: Fields, names: Sequence[str] = (), public_url: str = "") -> Job[Booklet]:
    """Sheets, then keys. Each name takes one sheet. Names may enlarge a set, but never cut it."""
    public_url, settings = read_public_url(public_url), PrintSettings.from_fields(fields)
    # The page starts again for each file that is missing, so ask before the slow work.
    font(False)
    font(True)
    in_language(settings.language)  # Only to ask for its catalogue.
    if not settings.has_ladders:
        pictures("themes")
    if settings.kind == "book":
        return (yield from _book(settings, fields, names))
    needed = 0 if settings.only else count_for(names, settings)
    is_new_climb = settings.level == "climb" and not fields.get("puzzles")
    if needed and (needed > settings.count or is_new_climb or not fields.get("count")):
        settings = replace(settings, count=max(needed, fields.get("puzzles", "").count(",") + 1))
        fields = {**fields, "count": str(settings.count)}
    if term := read_term(settings, fields):
        chosen, sets = yield from choose_weeks(term, settings, fields)
    else:
        chosen = yield from choose_items(settings, fields, may_fall_short=bool(names))
        sets = [chosen]
    warnings = chosen.all_notes(settings)
    if (len(names) - 1) * settings.per_page >= chosen.size and not settings.is_spelling:
        warnings.append(tr("There are more names than different sheets, so the sheets repeat."))
    if settings.level == "climb" and 0 < needed < chosen.size:
        warnings.append(
            tr("These names take only the easier sheets. A new set climbs all the way.")
        )
    with in_language(settings.language):
        planned = _planned(sets, needed, names, settings, public_url if settings.qr else "")
    week_of_page, plans = [week for week, _ in planned], [plan for _, plan in planned]
    if names and not any(plans[0].names) and settings.only and not plans[0].key:
        warnings.append(
            tr("None of these names is that page's. To put one on it, give only that one.")
        )
    laid_out = yield from _drawn(plans, settings, public_url)
    warnings += (str(warning) for each in laid_out for warning in each.warnings)
    return Booklet(
        without_empty(settings.to_fields() | chosen.fields),
        [each.page for each in laid_out],
        list(dict.fromkeys(warnings)),
        _title(settings),
        plans[-1].key and not plans[0].key,
        plans[0].instruction,
        list(chosen.clue_words),
        list(chosen.unused_clues),
        [each.places for each in laid_out],
        [week.name for week in term.weeks] if term else [],
        week_of_page,
        lacks_address=settings.qr and not public_url and not plans[0].key,
    )


def _planned(
    sets: Sequence[Chosen], needed: int, names: Sequence[str], settings: PrintSettings, address: str
) -> list[tuple[str, PagePlan]]:
    """Each page, with the name of its week. All the keys come last."""
    planned = [
        (chosen.homework.name if chosen.homework else "", plan)
        for chosen in sets
        for plan in plan_pages(chosen, needed, names, settings, address)
    ]
    if sum(not plan.key for _, plan in planned) > MOST_SHEET_PAGES:
        raise InputError(
            tr(
                "This list and these names need too many pages. The limit is {limit:,}.",
                limit=MOST_SHEET_PAGES,
            ),
            "spelling",
        )
    return sorted(planned, key=lambda each: each[1].key)


def _drawn(plans: Sequence[PagePlan], settings: PrintSettings, address: str) -> Job[list[LaidOut]]:
    """A sheet that several children get is drawn once, and then only headed again."""
    pages, firsts = [], dict[object, LaidOut]()
    for done, plan in enumerate(plans):
        progress = Progress(tr("Drawing the sheets"), done / len(plans))
        contents = plan.title, plan.numbers, plan.key, bool(plan.name), tuple(plan.strips)
        if first := firsts.get(contents):
            yield progress
            with in_language(settings.language):
                pages.append(first._replace(page=headed(first.body, plan, settings)))
        else:
            drawing = spoken_in(settings.language, lay_out(plan, settings, address), "")
            firsts[contents] = yield from shown_as(progress, drawing)
            pages.append(firsts[contents])
    return pages


def _book(settings: PrintSettings, fields: Fields, names: Sequence[str]) -> Job[Booklet]:
    book = yield from choose_book(settings, fields)
    drawing = spoken_in(settings.language, lay_out_book(book, settings), tr("Drawing the sheets"))
    pages, too_fine = yield from drawing
    warnings = too_fine_warnings(too_fine)
    if names:
        warnings.append(tr("A book is the same for everyone, so the names are not printed."))
    places = [dict[int, Rect]() for _ in pages]
    shared = without_empty(settings.to_fields() | {"only": ""} | book.fields)
    return Booklet(shared, pages, warnings, _title(settings), settings.keys, "", [], [], places)


def _title(settings: PrintSettings) -> str:
    with in_language(settings.language):
        return settings.title or tr("Mazes & Ladders")


def count_for(names: Sequence[str], settings: PrintSettings) -> int:
    """How many puzzles give each name a sheet of its own. A spelling sheet is the same for all."""
    per_page = settings.per_page
    count = 0 if settings.is_spelling or settings.kind == "book" else len(names) * per_page
    if settings.is_best_fit:
        return min(count, MOST_PUZZLES - MOST_PUZZLES % per_page)
    if count > MOST_PUZZLES:
        raise InputError(
            plural(
                "These names need {count:,} puzzle, at {each} on each page. The limit is {limit}.",
                "These names need {count:,} puzzles, at {each} on each page. The limit is {limit}.",
                count,
                each=per_page,
                limit=MOST_PUZZLES,
            ),
            "names",
        )
    return count
