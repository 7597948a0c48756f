"""Pages as a vector PDF."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from math import asin, dist, tan

import pydyf

from mazeladder.jobs import Job, Progress
from mazeladder.messages import tr
from mazeladder.paper.lettering import Outline, Piece
from mazeladder.paper.marks import Boxes, Lines, Mark, Page, Picture, Region, Text
from mazeladder.paper.pdf_text import Typesetter
from mazeladder.paper.pictures import SIDE, pictures
from mazeladder.paper.strokes import Move, Point, Stroke

_POINTS_A_MILLIMETRE = 72 / 25.4
_CAPS = {"round": "1 J 1 j", "square": "2 J 0 j", "butt": "0 J 1 j"}


def pages_as_pdf(
    pages: Sequence[Page], title: str, outlines: Mapping[Piece, Outline] = {}
) -> Job[bytes]:
    """There must be an outline for each of `lettering.pieces_in(pages)`."""
    typesetter = Typesetter(outlines)
    document = pydyf.PDF()
    document.info["Title"] = pydyf.String(title)
    document.catalog["Lang"] = pydyf.String(pages[0].language)
    # A page that is shrunk to fit has thinner walls and smaller QR codes.
    document.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
    resources = pydyf.Dictionary({"Font": typesetter.embed_fonts(document)})
    document.add_object(resources)
    for done, page in enumerate(pages):
        yield Progress(tr("Making the PDF"), done / len(pages))
        scale = _POINTS_A_MILLIMETRE
        width, height = page.width * scale, page.height * scale
        # PDF measures in points from the bottom. This turns it to millimetres from the top.
        setup = f"{scale:.6f} 0 0 {-scale:.6f} 0 {height:.3f} cm"
        operators = [setup, *(line for mark in page.marks for line in _operators(mark, typesetter))]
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


def _operators(mark: Mark, typesetter: Typesetter) -> Iterator[str]:
    if isinstance(mark, Text):
        yield from typesetter.operators(mark)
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
