"""Where everything goes on a page: the heading, and then puzzles in a grid or one below another."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from mazeladder.jobs import Job
from mazeladder.messages import Lazy, language_in_use, listed, tr
from mazeladder.paper.marks import Lines, Mark, Page, Rect, Text, fitted, text_width
from mazeladder.paper.strokes import line_through
from mazeladder.paper.wrapping import wrapped
from mazeladder.worksheets.layout.item import Item, Strip
from mazeladder.worksheets.layout.label import label_for
from mazeladder.worksheets.settings import KIND_LABELS, PAPERS, PER_PAGE, PrintSettings

GAP = 7  # between puzzles
MARGIN = 13  # Printers cannot reach the edge of the paper.


class PagePlan(NamedTuple):
    """What goes on one page."""

    numbers: range  # of the puzzles that it holds or answers
    description: str  # for those who cannot see it
    instruction: str
    key: bool
    per_page: int
    items: Sequence[Item] = ()
    heights: Sequence[float] = ()  # of the items, if they are not in a grid
    strips: Sequence[Strip] = ()  # below such items
    names: Sequence[str] = ()  # of the pupil, or on a key of each puzzle's pupil
    title: str = ""  # in place of the set's
    to_learn: Sequence[str] = ()  # spelling words, for the heading

    @property
    def name(self) -> str:
        """The pupil's, if the whole page is for one."""
        return self.names[0] if len(set(self.names)) == 1 else ""


class LaidOut(NamedTuple):
    page: Page
    body: list[Mark]  # all but the heading, so the same for every pupil
    warnings: list[Lazy]
    places: dict[int, Rect]  # of each puzzle, by its number


def grid_plan(first: int, items: Sequence[Item], per_page: int, key: bool) -> PagePlan:
    numbers = range(first, first + len(items))
    description = items[0].describe_page(first, numbers[-1], key)
    return PagePlan(numbers, description, items[0].instruction, key, per_page, items)


def lay_out(plan: PagePlan, settings: PrintSettings, public_url: str) -> Job[LaidOut]:
    marks, body = list[Mark](), heading(plan, settings)[1]
    heights = [*(height + GAP for height in plan.heights), *(strip.height for strip in plan.strips)]
    stack = stacked(body, heights)
    own = [place._replace(height=place.height - GAP) for place in stack[: len(plan.heights)]]
    places = dict(zip(plan.numbers, own or slots(body, plan.per_page), strict=False))
    warnings: list[Lazy] = []
    for at, (number, item) in enumerate(zip(plan.numbers, plan.items, strict=False)):
        name = item.name(number)
        if plan.names and not plan.name and (pupil := plan.names[at]):
            name = tr("{puzzle}: {pupil}", puzzle=name, pupil=pupil)
        address = public_url if settings.qr and not plan.key else ""
        label = label_for(item, name, address, places[number], plan.per_page)
        puzzle = yield from item.draw(label.area, plan.key)
        marks += [*label.artwork.marks, *puzzle.marks]
        warnings += [*label.artwork.warnings, *puzzle.warnings]
    for strip, place in zip(plan.strips, stack[len(plan.heights) :], strict=True):
        marks += strip.draw(place)
    return LaidOut(headed(marks, plan, settings), marks, warnings, {} if plan.key else places)


def headed(body: list[Mark], plan: PagePlan, settings: PrintSettings) -> Page:
    marks = [*heading(plan, settings)[0], *body]
    return Page(*PAPERS[settings.paper], plan.description, marks, language_in_use())


def heading(plan: PagePlan, settings: PrintSettings) -> tuple[list[Mark], Rect]:
    """Its marks, and the room that it leaves."""
    width, height = PAPERS[settings.paper]
    frame = Rect(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
    y, room = frame.y + 6.5, frame.width
    marks: list[Mark] = []
    if plan.key:
        marks.append(Text(frame.right, y, tr("Answer key"), 5.5, bold=True, align="end"))
        room -= text_width(tr("Answer key"), 5.5, bold=True) + 8
    usual = tr("Spelling ladders") if settings.is_spelling else str(KIND_LABELS[settings.kind])
    title = plan.title or settings.title or usual
    marks.append(fitted(Text(frame.x, y, title, 8, True), room))
    for at, line in enumerate(_below_the_title(plan, settings, frame.width)):
        y += 5.2 if at else 6.5
        marks.append(fitted(Text(frame.x, y, line, 4), frame.width))
    y += 3.5
    marks.append(Lines([line_through([(frame.x, y), (frame.right, y)])], 0.6))
    if not plan.key and (settings.name_lines or plan.name):
        y += 10
        date = frame.x + 0.68 * frame.width
        marks += _blank(tr("Name"), plan.name, frame.x, date - 6, y)
        if settings.name_lines:
            marks += _blank(tr("Date"), "", date, frame.right, y)
        y += 1
    if plan.to_learn:
        words = tr("Words to learn: {words}", words=listed(plan.to_learn))
        for at, line in enumerate(wrapped(words, 4.4, frame.width, bold=True)):
            y += 5.6 if at else 7
            marks.append(fitted(Text(frame.x, y, line, 4.4, bold=True), frame.width))
    return marks, Rect(frame.x, y + 6, frame.width, frame.bottom - y - 6)


def _below_the_title(plan: PagePlan, settings: PrintSettings, room: float) -> list[str]:
    if plan.key:
        return [tr("Name: {name}", name=plan.name)] if plan.name else []
    has_only_words = plan.strips and not plan.items
    if settings.instruction and not has_only_words:
        return wrapped(settings.instruction, 4, room)
    return [plan.instruction] if plan.instruction else []


def _blank(label: str, filled_in: str, left: float, right: float, y: float) -> Iterator[Mark]:
    start = left + text_width(label, 4) + 2
    yield Text(left, y, label, 4)
    yield Lines([line_through([(start, y + 1), (right, y + 1)])])
    if filled_in:
        yield fitted(Text(start + 2, y - 0.5, filled_in, 5, bold=True), right - start - 2)


def slots(body: Rect, per_page: int) -> Iterator[Rect]:
    columns, rows = PER_PAGE[per_page]
    across, down = (body.width + GAP) / columns, (body.height + GAP) / rows
    for index in range(per_page):
        row, column = divmod(index, columns)
        yield Rect(body.x + column * across, body.y + row * down, across - GAP, down - GAP)


def pagefuls(
    heights: Sequence[float], room: float, as_first: Sequence[float] = ()
) -> Iterator[range]:
    start, used = 0, 0.0
    for at, height in enumerate(heights):
        if used + height > room and at > start:
            yield range(start, at)
            start, used = at, (as_first or heights)[at]
        else:
            used += height
    if heights:
        yield range(start, len(heights))


def stacked(body: Rect, heights: Sequence[float]) -> list[Rect]:
    tops = accumulate(heights, initial=body.y)
    return [body._replace(y=y, height=height) for y, height in zip(tops, heights, strict=False)]
