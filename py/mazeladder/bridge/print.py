"""The Print tab's calls. An order is all that makes a booklet: its fields, names and address."""

import json
from typing import TypedDict
from unicodedata import category

from mazeladder.bridge.calls import View, call, describe
from mazeladder.bridge.print_kinds import for_another_kind
from mazeladder.bridge.reshaping import suited
from mazeladder.buffers import Bytes
from mazeladder.errors import InputError, about_field
from mazeladder.jobs import Job, Progress
from mazeladder.limits import MOST_PUZZLES
from mazeladder.links.fields import Fields
from mazeladder.links.link import fit_in_link, read_fields
from mazeladder.maze.settings import DEFAULT_ALGORITHM, DEFAULT_SHAPE
from mazeladder.messages import Lazy, plural, tr
from mazeladder.paper.lettering import Outline, pieces_in
from mazeladder.paper.pdf import pages_as_pdf
from mazeladder.paper.svg import page_as_svg
from mazeladder.text.table import Table
from mazeladder.worksheets.booklet import Booklet, count_for, make_booklet
from mazeladder.worksheets.choosing.week import list_for_week
from mazeladder.worksheets.register.names import NAME_PARTINGS, checked_names, read_names
from mazeladder.worksheets.settings import (
    GROWS,
    PrintSettings,
    chooses_new_puzzles,
    fields_of_other_kinds,
)

_LONGEST_FILE_NAME = 200  # in bytes
_TOO_LONG = Lazy(
    "These sheets are too much for a link, so they cannot be shared. Keep the PDF instead."
)


class Names(TypedDict):
    text: str
    picked: list[str]  # from a table, so these lines are exactly names


class Order(TypedDict):
    fields: Fields
    names: list[str]
    address: str


# The booklet on screen, so that its pages and its PDF do not make it again.
_latest: dict[str, Booklet] = {}


class Place(TypedDict):
    """Where a ladder's Edit button goes, in shares of its page's width and height."""

    number: int
    week: str  # in a term
    left: float
    bottom: float


class PrintReply(View):
    order: Order  # gives this very booklet again
    pageCount: int
    hasKeys: bool  # after the sheets
    warnings: list[str]
    instruction: str
    clueWords: list[str]
    unusedClues: list[str]
    places: list[list[Place]]  # for each page
    weeks: list[str]  # all of a term's
    namesText: str
    names: list[str]
    nameNotes: list[str]
    namesCount: int  # how many puzzles the names take


class Lettering(TypedDict):
    """Text that our font lacks, which the browser draws."""

    text: str
    isBold: bool
    isLeftwards: bool


class Traced(TypedDict):
    """In thousandths of the text's size, upwards from the baseline."""

    width: float
    loops: list[list[float]]  # Each holds its corners' x and y in turn.


class Download(TypedDict):
    name: str
    bytes: Bytes


@call
def show(
    link: str,
    changes: Fields,
    names: Names,
    address: str,
    paper: str,
    kept: Fields | None = None,
    edited: Fields | None = None,
) -> Job[PrintReply]:
    """What the page shows for a link, but for the pages.

    `paper` is the usual one hereabouts, and `edited` the set in which a ladder was last changed.
    """
    before = read_fields("print", link, {}, kept)
    if "size" in changes:  # With no size so far, one of the two boxes may stand for both.
        changes = {**changes, "size": changes["size"].strip("x")}
    given = before | suited(before, changes)
    if given.get("kind", PrintSettings.kind) != before.get("kind", PrintSettings.kind):
        given |= {name: changes.get(name, "") for name in ("per-page", "keys-per-page")}
        given |= for_another_kind(before, given, paper)
    if "level" in changes and before.get("puzzles") == "0":  # Its size was that one maze's.
        given |= dict.fromkeys(("size", "tricky", "start", "end"), "")
    if "spelling" in changes:
        given["week"] = changes.get("week", "")
    if "week" in changes:
        given["only"] = changes.get("only", "")
    if changes.get("spelling", "").strip() and not given.get("words"):
        given |= yield from list_for_week(changes["spelling"])
    settings = PrintSettings.from_fields(given | {"only": ""})
    problem = None
    try:
        with about_field("names"):
            pupils, notes, lines_unused = _read_names(names)
            needed = 0 if given.get("only") else count_for(pupils, settings)
    except InputError as error:  # The rest of the form goes on working.
        pupils, notes, lines_unused, needed, problem = [], [], [], 0, describe(error)
    if chooses_new_puzzles(settings.kind, changes) or needed > settings.count:
        given["only"] = changes.get("only", "")
        # More or fewer ladders must not undo the teacher's swaps.
        is_only_count = not chooses_new_puzzles(settings.kind, changes.keys() - {"count"})
        can_grow = settings.has_ladders and settings.level != "climb" and is_only_count
        if edited and not is_only_count and _chooses_alike(given, edited):
            given |= {name: edited.get(name, "") for name in ("puzzles", "count")} | {GROWS: "1"}
        else:
            given |= {GROWS: "1"} if can_grow else {"puzzles": ""}
    given["count"] = given.get("count") or ("" if given.get("puzzles") else str(settings.count))
    order = Order(fields={"paper": paper} | given, names=pupils, address=address)
    booklet = yield from _booklet(order)
    fields = booklet.fields | _waiting(before, fields_of_other_kinds(booklet.fields["kind"]))
    link, kept = fit_in_link("print", fields)
    # If the address is lacking, the form says so beside its box.
    warnings = [*lines_unused, *booklet.sheet_warnings, *([str(_TOO_LONG)] if kept else [])]
    if before.get("own") and settings.has_ladders and not given.get("puzzles"):
        warnings.append(tr("Your own ladders are kept. To remove one, press Edit beside it."))
    return {
        "link": link,
        "fields": fields,
        "kept": kept,
        "problem": problem,
        "order": _remember(order, booklet),
        "pageCount": len(booklet.pages),
        "hasKeys": booklet.has_keys,
        "warnings": warnings,
        "instruction": booklet.instruction,
        "clueWords": booklet.clue_words,
        "unusedClues": booklet.unused_clues,
        "places": _places(booklet) if settings.has_ladders else [],
        "weeks": list(booklet.weeks),
        "namesText": names["text"],
        "names": pupils,
        "nameNotes": notes,
        "namesCount": needed,
    }


@call
def pages(order: Order, first: int, count: int) -> Job[list[str]]:
    booklet = yield from _booklet(order)
    drawn = []
    for page in booklet.pages[first : first + count]:
        drawn.append(page_as_svg(page))
        yield Progress(tr("Drawing the pages"), (first + len(drawn)) / len(booklet.pages))
    return drawn


@call
def lettering(order: Order) -> Job[list[Lettering]]:
    booklet = yield from _booklet(order)
    return [
        {"text": text, "isBold": is_bold, "isLeftwards": is_leftwards}
        for text, is_bold, is_leftwards in pieces_in(booklet.pages)
    ]


@call
def pdf(order: Order, traced: list[Traced]) -> Job[Download]:
    """`traced` answers `lettering`, in its order."""
    booklet = yield from _booklet(order)
    outlines = dict(zip(pieces_in(booklet.pages), map(_outline, traced), strict=True))
    contents = yield from pages_as_pdf(booklet.pages, booklet.title, outlines)
    return {"name": _file_name(booklet.fields), "bytes": contents}


def _file_name(fields: Fields) -> str:
    """After the title and the week. Only letters, accents and digits are safe on every system."""
    text = f"{fields.get('title', '')} {fields.get('week', '')}"
    words = "".join(char if category(char)[0] in "LMN" else " " for char in text).split()
    name = "-".join(words).encode()[:_LONGEST_FILE_NAME].decode(errors="ignore")
    usual = "spelling" if fields.get("spelling") else fields["kind"]
    return f"{name or usual}.pdf"


def _outline(traced: Traced) -> Outline:
    moves = [
        ("l" if at else "m", loop[at : at + 2])
        for loop in traced["loops"]
        for at in range(0, len(loop), 2)
    ]
    return Outline(traced["width"], moves)


def _chooses_alike(fields: Fields, others: Fields) -> bool:
    """As when a teacher looks at another kind or age, and comes back."""
    differing = {
        name for name in {*fields, *others} if fields.get(name, "") != others.get(name, "")
    }
    return not chooses_new_puzzles(others["kind"], differing - {"puzzles", "count"})


def _places(booklet: Booklet) -> list[list[Place]]:
    return [
        [
            {
                "number": number,
                "week": week,
                "left": rect.x / page.width,
                "bottom": rect.bottom / page.height,
            }
            for number, rect in places.items()
        ]
        for page, places, week in zip(
            booklet.pages, booklet.places, booklet.week_of_page, strict=True
        )
    ]


def _read_names(names: Names) -> tuple[list[str], list[str], list[str]]:
    """The names, notes on what was left out, and a warning if a whole line was."""
    lines, picked = names["text"].splitlines(), set(names["picked"])
    # Among picked names, each line that was added by hand is read alone.
    texts = [names["text"]] if picked.isdisjoint(lines) else lines[: 2 * MOST_PUZZLES]
    found: list[str] = []
    notes: list[str] = []
    unused = 0
    for text in texts:
        if text in picked:
            found.append(text)
            continue
        table = Table(text, NAME_PARTINGS)
        found += read_names(table)
        notes += [sentence for sentence, _ in table.report()]
        rows = (row for row in table.sample if row.cells != table.headings)
        unused += sum(row.line not in table.used_rows for row in rows)
    warning = plural(
        "No sheet for {count:,} line of Names. Check that no child is missing.",
        "No sheet for {count:,} lines of Names. Check that no child is missing.",
        unused,
    )
    return checked_names(found), notes, [warning] if unused else []


def _waiting(fields: Fields, names: list[str]) -> dict[str, str]:
    """The ladders' settings wait in the link while it shows mazes, and the other way round."""
    usual = {"shape": DEFAULT_SHAPE, "algo": DEFAULT_ALGORITHM}
    return {name: fields[name] for name in names if fields.get(name) not in (None, usual.get(name))}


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
