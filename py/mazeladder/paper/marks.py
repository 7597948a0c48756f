"""What can be drawn on a page. Lengths are millimetres, from the top left corner."""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from mazeladder.paper.fonts import width_in_ems
from mazeladder.paper.strokes import Cap, Move, Stroke, line_through

THINNEST_LINE = 0.3  # A photocopier loses anything finer.
CAPITAL_HEIGHT = 0.72  # as a share of a text's size


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Lines(NamedTuple):
    strokes: Sequence[Stroke]
    width: float = THINNEST_LINE
    dash: tuple[float, ...] = ()  # lengths drawn and skipped, in turn
    grey: float = 0  # 0 is black and 1 is white
    cap: Cap = "round"


class Region(NamedTuple):
    """Filled outlines. One inside another is a hole."""

    outlines: Sequence[Stroke]
    grey: float = 0


class Boxes(NamedTuple):
    """Filled rectangles."""

    rects: Sequence[Rect]
    grey: float = 0  # 0 is black and 1 is white


class Text(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    size: float = 4
    bold: bool = False
    align: Literal["start", "middle", "end"] = "start"
    room: float = inf  # The width of letters that our font lacks is a guess until they are drawn.


class Picture(NamedTuple):
    x: float
    y: float
    side: float
    name: str
    collection: str = "pictures"


Mark = Lines | Region | Boxes | Text | Picture


class Page(NamedTuple):
    width: float
    height: float
    label: str  # for those who cannot see it
    marks: list[Mark]
    language: str = "en"


def outline(rect: Rect) -> Stroke:
    x, y, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    return line_through([(x, y), (right, y), (right, bottom), (x, bottom), (x, y)])


def rounded_outline(rect: Rect, radius: float) -> Stroke:
    x, y, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    corners = (
        ((right - radius, y), (right, y + radius)),
        ((right, bottom - radius), (right - radius, bottom)),
        ((x + radius, bottom), (x, bottom - radius)),
        ((x, y + radius), (x + radius, y)),
    )
    moves = [move for a, b in corners for move in (Move(a), Move(b, radius, clockwise=True))]
    return Stroke(moves[-1].to, moves)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return width_in_ems(text, bold) * size


def fitted(text: Text, room: float) -> Text:
    """The same text, made smaller if it is wider than `room`."""
    width = text_width(text.text, text.size, text.bold)
    return text._replace(size=text.size if width <= room else text.size * room / width, room=room)
