"""Text in a PDF: in our font where it has the letters, and as outlines where it has not."""

from collections.abc import Iterator, Mapping

import pydyf

from mazeladder.paper.fonts import STYLES, font, width_in_ems
from mazeladder.paper.lettering import Outline, Piece, parts_of
from mazeladder.paper.marks import Text
from mazeladder.paper.pdf_fonts import MOST_OUTLINES, embed_font, embed_outlines, encoded

_SHARE_BEFORE_X = {"start": 0, "middle": 0.5, "end": 1}


class Typesetter:
    def __init__(self, outlines: Mapping[Piece, Outline]) -> None:
        self._outlines = outlines
        self._numbers = {piece: number for number, piece in enumerate(outlines)}

    def embed_fonts(self, document: pydyf.PDF) -> pydyf.Dictionary:
        fonts = {style: embed_font(font(bold), document) for bold, style in STYLES.items()}
        # A reader that copies text takes it from left to right, and then turns Arabic round.
        glyphs = [
            (piece.text[::-1] if piece.is_leftwards else piece.text, outline)
            for piece, outline in self._outlines.items()
        ]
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
        yield from (f"/{name} {size:.2f} Tf <{codes}> Tj" for name, codes, _ in shown)
        yield "ET"

    def _shown(self, part: str | Piece, is_bold: bool) -> tuple[str, str, float]:
        """The name of its font, its codes there, and its width."""
        if isinstance(part, str):
            return STYLES[is_bold], encoded(part, font(is_bold)), width_in_ems(part, is_bold)
        index, code = divmod(self._numbers[part], MOST_OUTLINES)
        return f"drawn{index}", f"{code:02x}", self._outlines[part].width / 1000
