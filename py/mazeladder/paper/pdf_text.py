"""Text in a PDF: in our font where it has the letters, and as outlines where it has not."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import itemgetter

import pydyf

from mazeladder.paper.direction import as_seen, has_right_to_left
from mazeladder.paper.fonts import STYLES, can_show, font, width_in_ems
from mazeladder.paper.lettering import Outline, Piece, parts_of
from mazeladder.paper.marks import Text
from mazeladder.paper.pdf_fonts import MOST_OUTLINES, embed_font, embed_outlines, encoded
from mazeladder.text.lines import one_line

_SHARE_BEFORE_X = {"start": 0, "middle": 0.5, "end": 1}


class Typesetter:
    def __init__(self, outlines: Mapping[Piece, Outline]) -> None:
        self._outlines = outlines
        self._numbers = {piece: number for number, piece in enumerate(outlines)}

    def embed_fonts(self, document: pydyf.PDF) -> pydyf.Dictionary:
        fonts = {style: embed_font(font(bold), document) for bold, style in STYLES.items()}
        glyphs = [(as_seen(piece.text), outline) for piece, outline in self._outlines.items()]
        for index, start in enumerate(range(0, len(glyphs), MOST_OUTLINES)):
            some = glyphs[start : start + MOST_OUTLINES]
            fonts[f"drawn{index}"] = embed_outlines(some, f"drawn{index}", document)
        return pydyf.Dictionary({name: each.reference for name, each in fonts.items()})

    def operators(self, mark: Text) -> Iterator[str]:
        shown = [self._shown(part, mark.bold) for part in parts_of(mark)]
        ems = sum(width for _, _, width in shown)
        size = mark.size if ems * mark.size <= mark.room else mark.room / ems
        x = mark.x - _SHARE_BEFORE_X[mark.align] * ems * size
        yield f"0 g BT 1 0 0 -1 {x:.2f} {mark.y:.2f} Tm"
        yield _span(one_line(mark.text))
        for name, run in groupby(shown, itemgetter(0)):
            yield f"/{name} {size:.2f} Tf <{''.join(codes for _, codes, _ in run)}> Tj"
        yield "EMC ET"

    def _shown(self, part: str | Piece, is_bold: bool) -> tuple[str, str, float]:
        """The name of its font, its codes there, and its width."""
        if isinstance(part, str):
            return STYLES[is_bold], encoded(part, font(is_bold)), width_in_ems(part, is_bold)
        index, code = divmod(self._numbers[part], MOST_OUTLINES)
        return f"drawn{index}", f"{code:02x}", self._outlines[part].width / 1000


def _span(text: str) -> str:
    """Gives a line of several fonts whole, for searching. Readers disagree on one with Arabic."""
    if can_show(text) or has_right_to_left(text):
        return "/Span BMC"
    return f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC"
