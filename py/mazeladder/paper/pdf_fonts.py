"""Embedding a font in a PDF, so that its text can be drawn, searched and copied."""

import pydyf

from mazeladder.paper.fonts import Font

_MOST_IN_A_BLOCK = 100  # of a character map


def encoded(text: str, font: Font) -> str:
    return "".join(f"{font.glyphs[char].number:04x}" for char in text)


def embed_font(font: Font, document: pydyf.PDF) -> pydyf.Dictionary:
    # Six capitals and a plus sign say that this is only part of the font.
    name, data = f"/LADDER+Andika-{font.style}", font.file()
    file = pydyf.Stream([data], {"Length1": len(data)}, compress=True)
    characters = pydyf.Stream([_character_map(font)], compress=True)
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


def _character_map(font: Font) -> str:
    """Which character each glyph stands for. Of two that share a glyph, the first wins."""
    chars = {font.glyphs[char].number: char for char in sorted(font.glyphs, reverse=True)}
    pairs = [f"<{number:04x}> <{ord(char):04x}>" for number, char in sorted(chars.items())]
    blocks = (pairs[at : at + _MOST_IN_A_BLOCK] for at in range(0, len(pairs), _MOST_IN_A_BLOCK))
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
