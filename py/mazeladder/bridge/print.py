"""The Print tab's calls. An order is all that makes a booklet: its fields, names and address."""

import json
from typing import Any, TypedDict

from mazeladder.jobs import Job, Progress
from mazeladder.links import Fields, fit_in_link, read_fields
from mazeladder.paper.booklet import Booklet, booklet_as_pdf, make_booklet
from mazeladder.paper.names import read_names
from mazeladder.paper.settings import LOOK_FIELDS, PrintSettings
from mazeladder.paper.svg import page_as_svg

_TOO_LONG = "These sheets are too much for a link, so they cannot be shared. Keep the PDF instead."


class Order(TypedDict):
    fields: Fields
    names: list[str]
    address: str


# The booklet on screen, so that its pages and its PDF do not make it again.
_latest: dict[str, Booklet] = {}


def show(
    link: str, changes: Fields, names: str, address: str, paper: str, kept: Fields | None = None
) -> Job[dict[str, Any]]:
    """What the page shows for a link, but for the pages. `paper` is the usual one hereabouts."""
    given = read_fields("print", link, changes, kept)
    pupils = names.splitlines()
    if changes.keys() - LOOK_FIELDS or _names_change_the_count(given, pupils):
        given |= {"puzzles": "", "only": changes.get("only", "")}
    order = Order(fields={"paper": paper} | given, names=pupils, address=address)
    booklet = yield from _booklet(order)
    link, kept = fit_in_link("print", booklet.fields)
    return {
        "link": link,
        "fields": booklet.fields,
        "kept": kept,
        "order": _remember(order, booklet),
        "pageCount": len(booklet.pages),
        "warnings": [*booklet.warnings, *([_TOO_LONG] if kept else [])],
        "pdfProblem": booklet.pdf_problem,
        "clueWords": booklet.clue_words,
    }


def pages(order: Order, first: int, count: int) -> Job[list[str]]:
    booklet = yield from _booklet(order)
    drawn = []
    for page in booklet.pages[first : first + count]:
        drawn.append(page_as_svg(page))
        yield Progress("Drawing the pages", (first + len(drawn)) / len(booklet.pages))
    return drawn


def pdf(order: Order) -> Job[dict[str, Any]]:
    booklet = yield from _booklet(order)
    contents = yield from booklet_as_pdf(booklet)
    return {"name": f"{booklet.fields['kind']}.pdf", "bytes": contents}


def _names_change_the_count(fields: Fields, lines: list[str]) -> bool:
    names, _ = read_names(lines)
    if not names or fields.get("only"):
        return False
    settings = PrintSettings.from_fields(fields)
    return settings.count != len(names) * settings.per_page


def _booklet(order: Order) -> Job[Booklet]:
    known = _latest.get(json.dumps(order, sort_keys=True))
    if known:
        return known
    _latest.clear()  # First, so that two huge booklets are never in memory together.
    booklet = yield from make_booklet(order["fields"], order["names"], order["address"])
    _latest[json.dumps(order, sort_keys=True)] = booklet
    return booklet


def _remember(order: Order, booklet: Booklet) -> Order:
    """An order that names its puzzles, so it gives this booklet even if Python has restarted."""
    exact = Order(fields=booklet.fields, names=order["names"], address=order["address"])
    _latest[json.dumps(exact, sort_keys=True)] = booklet
    return exact
