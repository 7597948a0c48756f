"""Pages as a vector PDF."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import asin, dist, tan

import pydyf

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.messages import tr
from mazeladder.paper.fonts import STYLES, can_show, font
from mazeladder.paper.marks import Boxes, Lines, Mark, Page, Picture, Region, Text, text_width
from mazeladder.paper.pdf_fonts import embed_font, encoded
from mazeladder.paper.pictures import SIDE, pictures
from mazeladder.paper.strokes import Move, Point, Stroke
from mazeladder.text.lines import one_line

_POINTS_A_MILLIMETRE = 72 / 25.4
_CAPS = {"round": "1 J 1 j", "square": "2 J 0 j", "butt": "0 J 1 j"}
_SHARE_BEFORE_X = {"start": 0, "middle": 0.5, "end": 1}


def font_problem(pages: Sequence[Page]) -> str | None:
    """Names the first text that a PDF would garble."""
    for page in pages:
        for mark in page.marks:
            if isinstance(mark, Text) and not can_show(text := one_line(mark.text)):
                char = next(char for char in text if not can_show(char))
                return tr(
                    "The PDF's fonts cannot show {char} in {text}. Use the Print button in the "
                    "browser instead: it can save a PDF too.",
                    char=quoted(char),
                    text=quoted(text),
                )
    return None


def pages_as_pdf(pages: Sequence[Page], title: str) -> Job[bytes]:
    if problem := font_problem(pages):
        raise InputError(problem)
    document = pydyf.PDF()
    document.info["Title"] = pydyf.String(title)
    # A page that is shrunk to fit has thinner walls and smaller QR codes.
    document.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
    fonts = {style: embed_font(font(bold), document).reference for bold, style in STYLES.items()}
    resources = pydyf.Dictionary({"Font": pydyf.Dictionary(fonts)})
    document.add_object(resources)
    for done, page in enumerate(pages):
        yield Progress(tr("Making the PDF"), done / len(pages))
        scale = _POINTS_A_MILLIMETRE
        width, height = page.width * scale, page.height * scale
        # PDF measures in points from the bottom. This turns it to millimetres from the top.
        setup = f"{scale:.6f} 0 0 {-scale:.6f} 0 {height:.3f} cm"
        operators = [setup, *(line for mark in page.marks for line in _operators(mark))]
        contents = pydyf.Stream(["\n".join(operators)], compress=True)
        document.add_object(contents)
        entries = {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": pydyf.Array([0, 0, width, height]),
            "Resources": resources.reference,
            "Contents": contents.reference,
        }
        document.add_page(pydyf.Dictionary(entries))
    output = BytesIO()
    document.write(output)
    return output.getvalue()


def _operators(mark: Mark) -> Iterator[str]:
    if isinstance(mark, Text):
        text, size = one_line(mark.text), mark.size
        x = mark.x - _SHARE_BEFORE_X[mark.align] * text_width(text, size, mark.bold)
        yield f"0 g BT /{STYLES[mark.bold]} {size:.2f} Tf 1 0 0 -1 {x:.2f} {mark.y:.2f} Tm"
        yield f"<{encoded(text, font(mark.bold))}> Tj ET"
    elif isinstance(mark, Picture):
        scale = mark.side / SIDE
        yield f"q 0 g {scale:.5f} 0 0 {scale:.5f} {mark.x:.2f} {mark.y:.2f} cm"
        for shape in pictures(mark.collection)[mark.name]:
            yield from (f"{' '.join(map(str, points))} {kind}" for kind, points in shape.moves())
            yield "f*" if shape.is_even_odd else "f"
        yield "Q"
    elif isinstance(mark, Lines) and mark.strokes:
        yield f"{mark.width:.2f} w [{' '.join(f'{length:.2f}' for length in mark.dash)}] 0 d"
        yield f"{mark.grey:.2f} G {_CAPS[mark.cap]}"
        for stroke in mark.strokes:
            yield from _path(stroke)
        yield "S"
    elif isinstance(mark, Region) and mark.outlines:
        yield f"{mark.grey:.2f} g"
        for stroke in mark.outlines:
            yield from _path(stroke)
        yield "f*"
    elif isinstance(mark, Boxes) and mark.rects:
        yield f"{mark.grey:.2f} g"
        yield from (f"{x:.3f} {y:.3f} {w:.3f} {h:.3f} re" for x, y, w, h in mark.rects)
        yield "f"


def _path(stroke: Stroke) -> Iterator[str]:
    here = stroke.start
    yield f"{here[0]:.2f} {here[1]:.2f} m"
    for move in stroke.moves:
        end = f"{move.to[0]:.2f} {move.to[1]:.2f}"
        yield f"{_control_points(here, move)} {end} c" if move.radius or move.corner else f"{end} l"
        here = move.to


def _control_points(start: Point, arc: Move) -> str:
    """PDF has no arcs. A Bézier curve that leaves and arrives along the tangents is as good."""
    (x, y), (end_x, end_y) = start, arc.to
    if arc.corner:
        (corner_x, corner_y), ends = arc.corner, (start, arc.to)
        return " ".join(
            f"{(x + 2 * corner_x) / 3:.2f} {(y + 2 * corner_y) / 3:.2f}" for x, y in ends
        )
    half_angle = asin(min(1, dist(start, arc.to) / (2 * arc.radius)))
    slope = tan(half_angle / 2)
    # As shares of the chord: how far along it each control point is, and how far to its side.
    along, aside = (1 - slope * slope) / 3, 2 * slope / 3
    aside *= 1 if arc.clockwise else -1
    dx, dy = end_x - x, end_y - y
    return " ".join(
        f"{x + share * dx + aside * dy:.2f} {y + share * dy - aside * dx:.2f}"
        for share in (along, 1 - along)
    )
