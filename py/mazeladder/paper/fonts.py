"""The sheets' font, which is cut from Andika, a typeface made for beginning readers."""

import json
from functools import cache
from typing import NamedTuple
from unicodedata import category, east_asian_width

from mazeladder.on_demand import page_file

FAMILY = "LadderLetters"
STYLES = {False: "regular", True: "bold"}


class Glyph(NamedTuple):
    number: int  # in the font's file
    width: int  # in thousandths of the text's size


class Font:
    def __init__(self, style: str) -> None:
        metrics = json.loads(page_file(f"art/{style}.json").read_bytes())
        self.style = style
        self.box: list[int] = metrics["box"]  # that holds every glyph
        self.glyphs = {char: Glyph(*glyph) for char, glyph in metrics["glyphs"].items()}

    def file(self) -> bytes:
        return page_file(f"art/{self.style}.ttf").read_bytes()


@cache
def font(bold: bool) -> Font:
    return Font(STYLES[bold])


def can_show(text: str) -> bool:
    return font(False).glyphs.keys() >= set(text)


def width_in_ems(text: str, bold: bool) -> float:
    glyphs = font(bold).glyphs
    return sum(glyphs[char].width if char in glyphs else _guess_width(char) for char in text) / 1000


def is_wide(char: str) -> bool:
    """It fills a square, as Chinese characters do."""
    return east_asian_width(char) in "WF"


def _guess_width(char: str) -> int:
    """The browser picks a font for other characters. Alphabets come early in Unicode."""
    if category(char) in ("Mn", "Me", "Cf"):
        return 0
    if is_wide(char):
        return 1250 if category(char) == "So" else 1000  # Emoji are wider still.
    is_broad = "\u0b80" <= char < "\u0c00" or "\u0d00" <= char < "\u0e00"  # as Tamil is
    return 1050 if is_broad or char >= "\u2000" else 720
