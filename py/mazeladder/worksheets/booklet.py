"""From a print link's fields to finished pages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress
from mazeladder.limits import MOST_PUZZLES
from mazeladder.links.addresses import read_public_url
from mazeladder.links.fields import Fields
from mazeladder.messages import plural, tr
from mazeladder.paper.marks import Page
from mazeladder.paper.pdf import font_problem, pages_as_pdf
from mazeladder.worksheets.choosing.sets import choose_items
from mazeladder.worksheets.layout.item import Item
from mazeladder.worksheets.layout.page import PagePlan, lay_out
from mazeladder.worksheets.settings import PrintSettings


class Booklet(NamedTuple):
    fields: dict[str, str]  # They give the same sheets again, and never hold pupils' names.
    pages: list[Page]
    warnings: list[str]
    pdf_problem: str | None  # which text the PDF's fonts cannot show
    clue_words: list[str]  # the missing rungs, for which a teacher may type clues


def make_booklet(fields: Fields, names: Sequence[str] = (), public_url: str = "") -> Job[Booklet]:
    """Sheets, then keys. Each name takes one sheet. Names may enlarge a set, but never cut it."""
    public_url, settings = read_public_url(public_url), PrintSettings.from_fields(fields)
    needed = 0 if settings.only else count_for(names, settings.per_page)
    is_new_climb = settings.level == "climb" and not fields.get("puzzles")
    if needed and (needed > settings.count or is_new_climb or not fields.get("count")):
        settings = replace(settings, count=max(needed, fields.get("puzzles", "").count(",") + 1))
        fields = {**fields, "count": str(settings.count)}
    chosen = yield from choose_items(settings, fields)
    warnings = list(chosen.notes)
    if (len(names) - 1) * settings.per_page >= len(chosen.items):
        warnings.append(tr("There are more names than different sheets, so the sheets repeat."))
    if settings.level == "climb" and 0 < needed < len(chosen.items):
        warnings.append(
            tr("These names take only the easier sheets. A new set climbs all the way.")
        )
    plans = _plan_pages(chosen.items[: needed or None], names, settings)
    if names and not any(plans[0].names) and settings.only:
        warnings.append(
            tr("None of these names is that page's. To put one on it, give only that one.")
        )
    if settings.qr and not public_url and not plans[0].key:
        warnings.append(tr("QR codes are left out, because there is no public address to open."))
    pages = []
    for done, plan in enumerate(plans):
        yield Progress(tr("Drawing the sheets"), done / len(plans))
        page, page_warnings = yield from lay_out(plan, settings, public_url)
        pages.append(page)
        warnings += page_warnings
    return Booklet(
        settings.to_fields() | chosen.fields,
        pages,
        list(dict.fromkeys(warnings)),
        font_problem(pages),
        list(chosen.clue_words),
    )


def booklet_as_pdf(booklet: Booklet) -> Job[bytes]:
    """Refuses a booklet that has a `pdf_problem`."""
    return pages_as_pdf(booklet.pages, booklet.fields.get("title", tr("Mazes & Ladders")))


def count_for(names: Sequence[str], per_page: int) -> int:
    count = len(names) * per_page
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


def _plan_pages(
    items: Sequence[Item], names: Sequence[str], settings: PrintSettings
) -> list[PagePlan]:
    """With more names than sheets, as a spelling list may give, the sheets go round again."""
    sheets = _share_out(items, settings.per_page, key=False)
    if settings.only and len(names) == 1:  # It is the name for that puzzle's sheet, and no other.
        names = [""] * ((settings.only.number - 1) // settings.per_page) + [*names]
    owners = names if len(names) <= len(sheets) else ()  # A key for many has nobody's name.
    keys = [
        key._replace(names=_owners_of(key, owners, settings.per_page))
        for key in _share_out(items, settings.keys_per_page or settings.per_page, key=True)
    ]
    sheets[: len(names)] = [
        sheet._replace(names=[name]) for name, sheet in zip(names, cycle(sheets), strict=False)
    ]
    if only := settings.only:
        pages = keys if only.key else sheets
        return [pages[(only.number - 1) // pages[0].per_page]]
    return sheets + keys if settings.keys else sheets


def _share_out(items: Sequence[Item], per_page: int, key: bool) -> list[PagePlan]:
    starts = range(0, len(items), per_page)
    return [PagePlan(start + 1, items[start : start + per_page], per_page, key) for start in starts]


def _owners_of(key: PagePlan, names: Sequence[str], per_sheet: int) -> list[str]:
    sheets = ((key.first - 1 + index) // per_sheet for index in range(len(key.items)))
    return [names[sheet] if sheet < len(names) else "" for sheet in sheets]
