"""A puzzle's label: its number, small print and QR code."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mazeladder.messages import Lazy, tr
from mazeladder.paper.marks import Boxes, Mark, Rect, Text, fitted
from mazeladder.paper.qr import QUIET_MODULES, qr_code
from mazeladder.paper.wrapping import wrapped
from mazeladder.worksheets.layout.item import Artwork, Item

SMALLEST_MODULE = 0.5  # A phone cannot read a photocopy of anything finer.
_LARGEST_QR = {1: 34, 2: 34, 4: 29, 6: 27}  # by puzzles a page, without the blank border
_COMFORTABLE_MODULE = {1: 0.7, 2: 0.6, 4: 0.55, 6: 0.51}
_QR_MASK = 2  # Any mask is valid, and trying all eight is slow.
_SIDE_LABEL_WIDTH = {1: 34, 2: 28, 4: 23, 6: 23}
SMALL_PRINT, _FIRST_LINE, _LINE = 2.9, 8.2, 3.8  # its size, first baseline and spacing


class Label(NamedTuple):
    artwork: Artwork
    height: float
    area: Rect  # what it leaves for the puzzle


def label_for(item: Item, name: str, address: str, slot: Rect, per_page: int) -> Label:
    """With no `address` there is no QR code."""
    runs, modules, module, warnings = _plan_qr(
        address and item.link and address + item.link, per_page
    )
    side, border = modules * module, QUIET_MODULES * module
    code = [tr("Code {code}", code=item.code)] if item.code else []
    # The label goes beside a puzzle in a wide slot, and above one in a tall slot.
    if item.is_narrow or per_page == 2 or (per_page == 6 and runs):
        x, room = slot.x, max(side, _SIDE_LABEL_WIDTH[per_page])
        lines = [*code, *_small_print(item.caption, room)]
        qr_top = slot.y + _FIRST_LINE + _LINE * (len(lines) - 0.5) + border
        hint_y = qr_top + side + border + 2.4
        area = Rect(x + room + border, slot.y, slot.width - room - border, slot.height)
    else:
        x = slot.x + side + 1.5 * border if runs else slot.x
        room = slot.right - x
        lines = [*code, *_small_print(item.caption, room)]
        if not runs:
            lines = _small_print(" · ".join(filter(None, (*code, item.caption))), room)
        qr_top = slot.y
        hint_y = slot.y + max(side, _FIRST_LINE + _LINE * len(lines))
        top = hint_y + border if runs else hint_y - _LINE / 2
        area = Rect(slot.x, top, slot.width, slot.bottom - top)
    marks: list[Mark] = [fitted(Text(x, slot.y + 3.6, name, 4.8, bold=True), room)]
    for index, line in enumerate(lines):
        marks.append(fitted(Text(x, slot.y + _FIRST_LINE + _LINE * index, line, SMALL_PRINT), room))
    if runs:
        squares = [
            Rect(slot.x + column * module, qr_top + row * module, length * module, module)
            for column, row, length in runs
        ]
        marks += [Boxes(squares), fitted(Text(x, hint_y, tr("Scan to play"), SMALL_PRINT), room)]
    return Label(Artwork(marks, warnings), hint_y - slot.y, area)


class _QrPlan(NamedTuple):
    runs: Sequence[tuple[int, int, int]] = ()  # without the blank border
    modules: int = 0
    module: float = SMALLEST_MODULE
    warnings: Sequence[Lazy] = ()


def _plan_qr(link: str, per_page: int) -> _QrPlan:
    if not link:
        return _QrPlan()
    code = qr_code(link, _QR_MASK)
    modules = code.side - 2 * QUIET_MODULES if code else 0
    if not code or modules * SMALLEST_MODULE > _LARGEST_QR[per_page]:
        warning = Lazy(
            "QR codes are left out where a puzzle's link is too long: their squares would be "
            "under {limit} mm, too small to scan. It may help to have fewer on a page, or a "
            "shorter seed, clue or word list.",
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
    lines = wrapped(text, SMALL_PRINT, room)
    return [piece for line in lines for piece in re.findall(rf".{{1,{longest}}}", line)]
