"""A user's fonts: outlines, shaped by HarfBuzz, for the text that our own font lacks."""

from collections.abc import Sequence
from pathlib import Path

import uharfbuzz
from uharfbuzz import Font

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import finish
from mazeladder.messages import listed, tr
from mazeladder.paper.fonts import STYLES, font
from mazeladder.paper.lettering import Outline, Piece, pieces_in, script_of
from mazeladder.paper.marks import Page
from mazeladder.paper.pdf import pages_as_pdf
from mazeladder.paper.strokes import Point

_THICKENED = 0.03  # of its size, for a font that has no bold of its own


class Fonts:
    """Ours, and then the user's. The first that has all of a piece's letters draws it."""

    def __init__(self, paths: Sequence[str], option: str = "--font") -> None:
        self._option = option  # that names them
        faces = [_open(path, option) for path in paths]
        self._by_weight = {
            is_bold: [
                _sized(uharfbuzz.Face(font(is_bold).file()), is_bold=False),
                *(_sized(face, is_bold) for face in faces),
            ]
            for is_bold in STYLES
        }

    def pdf(self, pages: Sequence[Page], title: str) -> bytes:
        found = {piece: self._outline(piece, pages[0].language) for piece in pieces_in(pages)}
        lacking: dict[str, str] = {}  # one example of each script
        for piece in (piece for piece, outline in found.items() if not outline):
            lacking.setdefault(script_of(piece.text), quoted(piece.text))
        if lacking:
            raise InputError(
                tr(
                    "The PDF's fonts cannot show {text}. Add {option} with a font that has it, "
                    "or use Download PDF in the page.",
                    option=self._option,
                    text=listed(lacking.values()),
                )
            )
        outlines = {piece: outline for piece, outline in found.items() if outline}
        return finish(pages_as_pdf(pages, title, outlines))

    def _outline(self, piece: Piece, language: str) -> Outline | None:
        tries = (_shaped(piece, each, language) for each in self._by_weight[piece.is_bold])
        return next(filter(None, tries), None)


def _open(path: str, option: str) -> uharfbuzz.Face:
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path) if Path(path).is_file() else b"")
    if not face.glyph_count:
        raise InputError(
            tr(
                "{option} needs a .ttf, .otf or .ttc font, not {file}.",
                option=option,
                file=quoted(path, 200),
            )
        )
    return face


def _sized(face: uharfbuzz.Face, is_bold: bool) -> Font:
    sized = Font(face)
    sized.scale = (1000, 1000)
    if any(axis.tag == "wght" for axis in face.axis_infos):
        sized.set_variations({"wght": 700 if is_bold else 400})
    elif is_bold:
        sized.synthetic_bold = (_THICKENED, _THICKENED, True)
    return sized


def _shaped(piece: Piece, sized: Font, language: str) -> Outline | None:
    """None if the font lacks a letter, or holds only coloured pictures."""
    text = uharfbuzz.Buffer()
    text.add_str(piece.text)
    text.direction, text.language = "rtl" if piece.is_leftwards else "ltr", language
    text.guess_segment_properties()
    uharfbuzz.shape(sized, text)
    pen, width = _Pen(), 0
    for glyph, place in zip(text.glyph_infos, text.glyph_positions, strict=True):
        if not glyph.codepoint:
            return None
        pen.origin = (width + place.x_offset, place.y_offset)
        sized.draw_glyph_with_pen(glyph.codepoint, pen)
        width += place.x_advance
    return Outline(width, pen.moves) if pen.moves else None


class _Pen:
    """HarfBuzz calls these methods as it draws a glyph."""

    def __init__(self) -> None:
        self.moves: list[tuple[str, list[float]]] = []
        self.origin: Point = (0, 0)
        self._last: Point = (0, 0)

    def moveTo(self, point: Point) -> None:
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, corner: Point, end: Point) -> None:
        pulled = (((x + 2 * corner[0]) / 3, (y + 2 * corner[1]) / 3) for x, y in (self._last, end))
        self._add("c", *pulled, end)

    def closePath(self) -> None:
        """Filling closes it."""

    def _add(self, kind: str, *points: Point) -> None:
        left, bottom = self.origin
        self.moves.append((kind, [each for x, y in points for each in (left + x, bottom + y)]))
        self._last = points[-1]
