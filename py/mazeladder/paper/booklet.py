"""From a print link's fields to finished pages."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from mazeladder.addresses import read_public_url
from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.limits import LONGEST_PUPIL_NAME, MOST_PUZZLES
from mazeladder.links import Fields
from mazeladder.paper.choosing import choose_items
from mazeladder.paper.item import Item
from mazeladder.paper.layout import Sheet, lay_out
from mazeladder.paper.marks import Page
from mazeladder.paper.pdf import font_problem, pages_as_pdf
from mazeladder.paper.settings import PrintSettings, one_line
from mazeladder.wording import counted


class Booklet(NamedTuple):
    fields: dict[str, str]  # They give the same sheets again, and never hold pupils' names.
    pages: list[Page]
    warnings: list[str]
    pdf_problem: str | None  # which text the PDF's fonts cannot show
    clue_words: list[str]  # the missing rungs, for which a teacher may type clues


def make_booklet(fields: Fields, names: Sequence[str] = (), public_url: str = "") -> Job[Booklet]:
    """Sheets, then keys. With `names` there is one sheet each, whatever the count."""
    names, public_url = _read_names(names), read_public_url(public_url)
    if names:
        fields = {**fields, "count": str(_count_for(names, fields))}
    settings = PrintSettings.from_fields(fields)
    chosen = yield from choose_items(settings, fields)
    warnings = list(chosen.notes)
    sheets = _sheets(chosen.items, names, settings)
    if settings.qr and not public_url and not sheets[0].key:
        warnings.append("QR codes are left out, because there is no public address to open.")
    pages = []
    for done, sheet in enumerate(sheets):
        yield Progress("Drawing the sheets", done / len(sheets))
        page, page_warnings = yield from lay_out(sheet, settings, public_url)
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
    return pages_as_pdf(booklet.pages, booklet.fields.get("title", "Mazes & Ladders"))


def _read_names(lines: Sequence[str]) -> list[str]:
    names = []
    for name in filter(None, map(one_line, lines)):
        if len(name) > LONGEST_PUPIL_NAME:
            raise InputError(
                f"{quoted(name)} is too long for a name. "
                f"The limit is {LONGEST_PUPIL_NAME} characters. "
                "Put each name on a line of its own.",
                "names",
            )
        names.append(name)
        if len(names) > MOST_PUZZLES:
            raise InputError(f"That is too many names. The limit is {MOST_PUZZLES}.", "names")
    return names


def _count_for(names: Sequence[str], fields: Fields) -> int:
    per_page = PrintSettings.from_fields({"per-page": fields.get("per-page", "")}).per_page
    count = len(names) * per_page
    if count > MOST_PUZZLES:
        raise InputError(
            f"{len(names)} names with {per_page} puzzles each make {count:,} puzzles. "
            f"The limit is {MOST_PUZZLES}.",
            "names",
        )
    return count


def _sheets(items: Sequence[Item], names: Sequence[str], settings: PrintSettings) -> list[Sheet]:
    size = settings.per_page
    starts = range(0, len(items), size)
    if len(names) > len(starts):
        raise InputError(
            f"There are {len(names)} names, but these puzzles fill only "
            f"{counted(len(starts), 'sheet')}. Leave out the names, and photocopy the sheets.",
            "names",
        )
    sheets = [
        Sheet(start + 1, items[start : start + size], name, key=False)
        for start, name in zip(starts, chain(names, repeat("")), strict=False)
    ]
    if only := settings.only:
        return [sheets[(only.number - 1) // size]._replace(key=only.key)]
    return sheets + [sheet._replace(key=True) for sheet in sheets if settings.keys]
