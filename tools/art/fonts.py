"""Cuts the sheets' font out of Andika, and writes what a PDF must know about it."""

import json
from io import BytesIO
from pathlib import Path
from unicodedata import combining

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from mazeladder.paper.fonts import FAMILY, STYLES

_PACKAGE = Path("node_modules/@fontsource/andika/files")
_WEIGHTS = {False: 400, True: 700}
_PARTS = ("latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext")
# The letters of living languages that are written in Latin or Cyrillic, and Windows's punctuation.
_WANTED = {
    *range(0x20, 0x7F),
    *range(0xA0, 0x250),
    *range(0x300, 0x32A),
    *range(0x400, 0x460),
    *range(0x490, 0x500),
    *range(0x1E00, 0x1F00),
    *map(ord, "ɑɓɔɖɗəɛɠɣɨɩɲʃʉʊʋʒʔʹʻʼʾʿˆ˜–—‘’‚“”„†‡•…‰‹›€№™"),
}


def font_files() -> dict[str, bytes]:
    files = {}
    for is_bold, style in STYLES.items():
        font = _cut(_WEIGHTS[is_bold], style)
        data = BytesIO()
        font.save(data)
        files[f"{style}.ttf"] = data.getvalue()
        files[f"{style}.json"] = json.dumps(_metrics(font), separators=(",", ":")).encode()
    return files


def _cut(weight: int, style: str) -> TTFont:
    # With no ligatures or kerning, a browser sets text exactly as wide as the PDF does.
    options = Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    wanted, parts = set(_WANTED), []
    for name in _PARTS:  # The package holds each range as a font of its own.
        part = TTFont(_PACKAGE / f"andika-{name}-{weight}-normal.woff", recalcTimestamp=False)
        subsetter = Subsetter(options)
        subsetter.populate(unicodes=wanted)
        subsetter.subset(part)
        wanted -= part.getBestCmap().keys()
        part.flavor = None
        parts.append(BytesIO())
        part.save(parts[-1])
    font = Merger().merge(parts)
    # Its makers keep the name Andika for copies that are unchanged.
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6):
            record.string = FAMILY if record.nameID == 1 else f"{FAMILY}-{style}"
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = part["head"].modified
    return font


def _metrics(font: TTFont) -> dict[str, object]:
    head = font["head"]

    def scaled(units: int) -> int:
        return round(1000 * units / int(head.unitsPerEm))

    return {
        "box": [scaled(edge) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)],
        "glyphs": {
            chr(code): [font.getGlyphID(name), scaled(font["hmtx"][name][0])]
            for code, name in font.getBestCmap().items()
            if not combining(chr(code))  # A loose accent needs a shaper to put it in its place.
        },
    }
