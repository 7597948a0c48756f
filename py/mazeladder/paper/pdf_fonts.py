"""Embedding a font in a PDF, so that its text can be drawn, searched and copied."""

from collections.abc import Mapping, Sequence

import pydyf

from mazeladder.paper.fonts import Font
from mazeladder.paper.lettering import Outline

MOST_OUTLINES = 256  # in one font, whose codes are single bytes
_MOST_IN_A_BLOCK = 100  # of a character map


def encoded(text: str, font: Font) -> str:
    return "".join(f"{font.glyphs[char].number:04x}" for char in text)


def embed_font(font: Font, document: pydyf.PDF) -> pydyf.Dictionary:
    # Six capitals and a plus sign say that this is only part of the font.
    name, data = f"/LADDER+Andika-{font.style}", font.file()
    file = pydyf.Stream([data], {"Length1": len(data)}, compress=True)
    # Of two characters that share a glyph, the first wins.
    chars = {font.glyphs[char].number: char for char in sorted(font.glyphs, reverse=True)}
    characters = _character_map(chars, digits=4)
    document.add_object(file)
    document.add_object(characters)
    _, bottom, _, top = font.box
    descriptor = pydyf.Dictionary(
        {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": pydyf.Array(font.box),
            "ItalicAngle": 0,
            "Ascent": top,
            "Descent": bottom,
            "CapHeight": top,
            "StemV": 80,
            "FontFile2": file.reference,
        }
    )
    document.add_object(descriptor)
    widths = (f"{number} [{width}]" for number, width in sorted(set(font.glyphs.values())))
    glyphs = pydyf.Dictionary(
        {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
            "CIDToGIDMap": "/Identity",
            "FontDescriptor": descriptor.reference,
            "W": pydyf.Array(widths),
        }
    )
    document.add_object(glyphs)
    embedded = pydyf.Dictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": pydyf.Array([glyphs.reference]),
            "ToUnicode": characters.reference,
        }
    )
    document.add_object(embedded)
    return embedded


def embed_outlines(
    glyphs: Sequence[tuple[str, Outline]], name: str, document: pydyf.PDF
) -> pydyf.Dictionary:
    """A Type 3 font, in which each glyph is a small drawing of the text that it stands for."""
    boxes = [_box(outline) for _, outline in glyphs]
    drawings = {
        f"g{code}": _drawing(outline, boxes[code]) for code, (_, outline) in enumerate(glyphs)
    }
    characters = _character_map({code: text for code, (text, _) in enumerate(glyphs)}, digits=2)
    for stream in (*drawings.values(), characters):
        document.add_object(stream)
    left, bottom, right, top = zip(*boxes, strict=True)
    embedded = pydyf.Dictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type3",
            "Name": f"/{name}",
            "FontBBox": pydyf.Array([min(left), min(bottom), max(right), max(top)]),
            "FontMatrix": "[0.001 0 0 0.001 0 0]",
            "CharProcs": pydyf.Dictionary({key: each.reference for key, each in drawings.items()}),
            "Encoding": f"<</Type /Encoding /Differences [0 /{' /'.join(drawings)}]>>",
            "FirstChar": 0,
            "LastChar": len(glyphs) - 1,
            "Widths": pydyf.Array(round(outline.width) for _, outline in glyphs),
            "Resources": pydyf.Dictionary(),
            "ToUnicode": characters.reference,
        }
    )
    document.add_object(embedded)
    return embedded


def _box(outline: Outline) -> list[int]:
    numbers = [round(number) for _, points in outline.moves for number in points] or [0, 0]
    across, up = numbers[::2], numbers[1::2]
    return [min(across), min(up), max(across), max(up)]


def _drawing(outline: Outline, box: list[int]) -> pydyf.Stream:
    moves = [("d1", [outline.width, 0, *box]), *outline.moves]
    lines = [" ".join([*(str(round(each)) for each in numbers), kind]) for kind, numbers in moves]
    return pydyf.Stream([*lines, "f" if outline.moves else ""], compress=True)


def _character_map(texts: Mapping[int, str], digits: int) -> pydyf.Stream:
    """The text that each code stands for."""
    pairs = [
        f"<{code:0{digits}x}> <{text.encode('utf-16-be').hex()}>"
        for code, text in sorted(texts.items())
    ]
    blocks = (pairs[at : at + _MOST_IN_A_BLOCK] for at in range(0, len(pairs), _MOST_IN_A_BLOCK))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange <{'0' * digits}> <{'f' * digits}> endcodespacerange",
        *(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return pydyf.Stream(lines, compress=True)
