"""Where everything goes on a page: the heading, the puzzles, their labels and QR codes."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazeladder.jobs import Job
from mazeladder.messages import tr
from mazeladder.paper.marks import (
    Boxes,
    Lines,
    Mark,
    Page,
    Rect,
    Text,
    fitted,
    text_width,
    wrapped,
)
from mazeladder.paper.qr import QUIET_MODULES, qr_code
from mazeladder.paper.strokes import line_through
from mazeladder.worksheets.layout.item import Artwork, Item
from mazeladder.worksheets.settings import KIND_LABELS, PAPERS, PER_PAGE, PrintSettings

SMALLEST_MODULE = 0.5  # A phone cannot read a photocopy of anything finer.
_MARGIN = 13  # Printers cannot reach the edge of the paper.
_GAP = 7  # between puzzles
_LARGEST_QR = {1: 34, 2: 34, 4: 29, 6: 27}  # by puzzles a page, without the blank border
_COMFORTABLE_MODULE = {1: 0.7, 2: 0.7, 4: 0.55, 6: 0.51}
_QR_MASK = 2  # Any mask is valid, and trying all eight is slow.
_SIDE_LABEL_WIDTH = {2: 40, 6: 23}
_SMALL_PRINT, _FIRST_LINE, _LINE = 2.9, 8.2, 3.8  # its size, first baseline and spacing


class PagePlan(NamedTuple):
    """What goes on one page."""

    first: int  # the number of its first puzzle
    items: Sequence[Item]
    per_page: int
    key: bool
    names: Sequence[str] = ()  # of the pupil, or on a key of each puzzle's pupil

    @property
    def name(self) -> str:
        """The pupil's, if the whole page is for one."""
        return self.names[0] if len(set(self.names)) == 1 else ""


def lay_out(
    plan: PagePlan, settings: PrintSettings, public_url: str
) -> Job[tuple[Page, list[str]]]:
    """The page, and any warnings about it."""
    width, height = PAPERS[settings.paper]
    frame = Rect(_MARGIN, _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN)
    marks, top = _heading(plan, settings, frame)
    warnings: list[str] = []
    slots = _slots(Rect(frame.x, top, frame.width, frame.bottom - top), plan.per_page)
    for number, (item, slot) in enumerate(zip(plan.items, slots, strict=False), plan.first):
        has_qr = settings.qr and public_url and item.link and not plan.key
        name = item.name(number)
        if plan.names and not plan.name and (pupil := plan.names[number - plan.first]):
            name = tr("{puzzle}: {pupil}", puzzle=name, pupil=pupil)
        label, area = _label(name, item, public_url if has_qr else "", slot, plan.per_page)
        puzzle = yield from item.draw(area, plan.key)
        marks += [*label.marks, *puzzle.marks]
        warnings += [*label.warnings, *puzzle.warnings]
    description = plan.items[0].describe_page(
        plan.first, plan.first + len(plan.items) - 1, plan.key
    )
    return Page(width, height, description, marks), warnings


def _heading(plan: PagePlan, settings: PrintSettings, frame: Rect) -> tuple[list[Mark], float]:
    """Its marks, and where the puzzles can begin."""
    y, room = frame.y + 6.5, frame.width
    marks: list[Mark] = []
    if plan.key:
        marks.append(Text(frame.right, y, tr("Answer key"), 5.5, bold=True, align="end"))
        room -= 38
    title = settings.title or str(KIND_LABELS[settings.kind])
    marks.append(fitted(Text(frame.x, y, title, 8, True), room))
    instruction = plan.items[0].instruction
    if plan.key:
        instruction = tr("Name: {name}", name=plan.name) if plan.name else ""
    if instruction:
        y += 6.5
        marks.append(fitted(Text(frame.x, y, instruction, 4), frame.width))
    y += 3.5
    marks.append(Lines([line_through([(frame.x, y), (frame.right, y)])], 0.6))
    if not plan.key and (settings.name_lines or plan.name):
        y += 10
        date = frame.x + 0.68 * frame.width
        marks += _blank(tr("Name"), plan.name, frame.x, date - 6, y)
        if settings.name_lines:
            marks += _blank(tr("Date"), "", date, frame.right, y)
        y += 1
    return marks, y + 6


def _blank(label: str, filled_in: str, left: float, right: float, y: float) -> Iterator[Mark]:
    start = left + text_width(label, 4) + 2
    yield Text(left, y, label, 4)
    yield Lines([line_through([(start, y + 1), (right, y + 1)])])
    if filled_in:
        yield fitted(Text(start + 2, y - 0.5, filled_in, 5, bold=True), right - start - 2)


def _slots(body: Rect, per_page: int) -> Iterator[Rect]:
    columns, rows = PER_PAGE[per_page]
    across, down = (body.width + _GAP) / columns, (body.height + _GAP) / rows
    for index in range(per_page):
        row, column = divmod(index, columns)
        yield Rect(body.x + column * across, body.y + row * down, across - _GAP, down - _GAP)


def _label(name: str, item: Item, address: str, slot: Rect, per_page: int) -> tuple[Artwork, Rect]:
    """A puzzle's number, code, caption and QR code, and the area that they leave for it."""
    runs, modules, module, warnings = _plan_qr(address + item.link if address else "", per_page)
    side, border = modules * module, QUIET_MODULES * module
    code = tr("Code {code}", code=item.code)
    # The label goes beside a puzzle in a wide slot, and above one in a tall slot.
    if per_page == 2 or (per_page == 6 and runs):
        x, room = slot.x, max(side, _SIDE_LABEL_WIDTH[per_page])
        lines = [code, *_small_print(item.caption, room)]
        qr_top = slot.y + _FIRST_LINE + _LINE * (len(lines) - 0.5) + border
        hint_y = qr_top + side + border + 2.4
        area = Rect(x + room + border, slot.y, slot.width - room - border, slot.height)
    else:
        x = slot.x + side + 1.5 * border if runs else slot.x
        room = slot.right - x
        lines = [code, *_small_print(item.caption, room)]
        if not runs:
            lines = _small_print(" · ".join(filter(None, (code, item.caption))), room)
        qr_top = slot.y
        hint_y = slot.y + max(side, _FIRST_LINE + _LINE * len(lines))
        top = hint_y + border if runs else hint_y - _LINE / 2
        area = Rect(slot.x, top, slot.width, slot.bottom - top)
    marks: list[Mark] = [fitted(Text(x, slot.y + 3.6, name, 4.8, bold=True), room)]
    for index, line in enumerate(lines):
        marks.append(
            fitted(Text(x, slot.y + _FIRST_LINE + _LINE * index, line, _SMALL_PRINT), room)
        )
    if runs:
        squares = [
            Rect(slot.x + column * module, qr_top + row * module, length * module, module)
            for column, row, length in runs
        ]
        marks += [Boxes(squares), Text(x, hint_y, tr("Scan to play"), _SMALL_PRINT)]
    return Artwork(marks, warnings), area


class _QrPlan(NamedTuple):
    runs: Sequence[tuple[int, int, int]] = ()  # without the blank border
    modules: int = 0
    module: float = SMALLEST_MODULE
    warnings: Sequence[str] = ()


def _plan_qr(link: str, per_page: int) -> _QrPlan:
    if not link:
        return _QrPlan()
    code = qr_code(link, _QR_MASK)
    modules = code.side - 2 * QUIET_MODULES if code else 0
    if not code or modules * SMALLEST_MODULE > _LARGEST_QR[per_page]:
        warning = tr(
            "QR codes are left out where a puzzle's link is too long: their squares would be "
            "under {limit} mm, too small to scan. A shorter seed or fewer on a page may help.",
            limit=SMALLEST_MODULE,
        )
        return _QrPlan(warnings=[warning])
    runs = [(x - QUIET_MODULES, y - QUIET_MODULES, length) for x, y, length in code.runs]
    return _QrPlan(
        runs, modules, min(_COMFORTABLE_MODULE[per_page], _LARGEST_QR[per_page] / modules)
    )


def _small_print(text: str, room: float) -> list[str]:
    """Whole words where they fit. A long seed is cut, since it must be printed in full."""
    longest = int(room)  # At a millimetre each, characters are still legible.
    pieces = re.findall(rf"\S{{1,{longest}}}", text)
    return wrapped(pieces, _SMALL_PRINT, room)
