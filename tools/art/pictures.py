"""Turns the emoji that a list names into the outlines that `paper/pictures.py` reads."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from mazeladder.paper.pictures import SIDE

_PACKAGE = Path("node_modules/@iconify-json/fluent-emoji-high-contrast/icons.json")
_Point = tuple[float, float]


def picture_file(name: str) -> bytes:
    package = json.loads(_PACKAGE.read_text(encoding="utf-8"))
    text = re.sub("#.*", "", Path(__file__).with_name(name).read_text(encoding="utf-8"))
    lines = []
    for entry in text.split():
        word, _, emoji = entry.partition("=")
        shapes = _shapes(package["icons"][emoji or word]["body"], SIDE / package["height"])
        lines.append(f"{word}: {';'.join(shapes)}\n")
    return "".join(lines).encode()


def _shapes(svg: str, scale: float) -> list[str]:
    if re.search("stroke|mask|transform|<rect|<circle", svg):
        raise ValueError(f"Only filled paths can be drawn: {svg[:80]}")
    shapes = []
    drawing = ElementTree.fromstring(f"<svg>{re.sub('<defs>.*</defs>', '', svg)}</svg>")
    for group in drawing.iter():
        for path in group.findall("path"):
            pen = _Pen(scale)
            parse_path(path.attrib["d"], pen)
            is_even_odd = "evenodd" in (group.get("fill-rule"), path.get("fill-rule"))
            shapes.append("*" * is_even_odd + "".join(pen.moves))
    return shapes


class _Pen(BasePen):  # type: ignore[misc]
    """Writes whole numbers, each from the point before, since those compress best."""

    def __init__(self, scale: float) -> None:
        super().__init__()
        self.scale, self.here = scale, (0, 0)
        self.moves: list[str] = []

    def _add(self, kind: str, *points: _Point) -> None:
        rounded = [(round(x * self.scale), round(y * self.scale)) for x, y in points]
        steps = (f"{x - self.here[0]} {y - self.here[1]}" for x, y in rounded)
        self.moves.append(kind + " ".join(steps))
        self.here = rounded[-1]

    def _moveTo(self, point: _Point) -> None:  # noqa: N802
        self._add("m", point)

    def _lineTo(self, point: _Point) -> None:  # noqa: N802
        self._add("l", point)

    def _curveToOne(self, *points: _Point) -> None:  # noqa: N802
        self._add("c", *points)
