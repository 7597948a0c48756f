"""A maze's SVG as a notebook's picture and as PNG, and a maze as a PDF."""

import re
from collections.abc import Iterable

from mazeladder.jobs import finish
from mazeladder.languages import in_language
from mazeladder.library.keywords import File, paths_of
from mazeladder.messages import tr
from mazeladder.paper.svg import escaped
from mazeladder.worksheets.layout.maze_item import MazeItem
from mazeladder.worksheets.maze_pages import maze_page

MOST_SHOWN_CELLS = 10_000
PIXELS = range(16, 8_001)  # along a PNG's longer side
_PIXELS_A_MILLIMETRE = 8
_SHOWN_PIXELS_A_MILLIMETRE, _MOST_SHOWN_PIXELS = 2.8, 700


def for_a_notebook(svg: str) -> str:
    """On white, for a dark theme, and with no ids, since all of a page's pictures share them."""
    width, height = _millimetres(svg)
    scale = min(_SHOWN_PIXELS_A_MILLIMETRE, _MOST_SHOWN_PIXELS / max(width, height))
    content = re.sub(r' id="[^"]*"', "", svg[svg.index("<title>") : svg.rindex("</svg>")])
    return _on_white(content, width, height, scale)


def too_large_to_show() -> str:
    message = escaped(tr("This maze is too large to show here. Save it as a PNG or a PDF."))
    text = f'<text x="10" y="25" font-family="sans-serif" font-size="14">{message}</text>'
    return _on_white(text, 460, 40, 1)


def as_png(svg: str, pixels: int) -> bytes:
    """With 0 `pixels`, a size that suits the maze."""
    import resvg_py  # Pyodide has none, and only this needs it.

    sides = _millimetres(svg)
    pixels = pixels or min(round(_PIXELS_A_MILLIMETRE * max(sides)), PIXELS[-1])
    width, height = (pixels if side == max(sides) else None for side in sides)
    return resvg_py.svg_to_bytes(
        svg, width=width, height=height, dpi=96, background="white", skip_system_fonts=True
    )


def as_pdf(item: MazeItem, solve: bool, language: str, fonts: File | Iterable[File]) -> bytes:
    from mazeladder.local.fonts import Fonts  # Likewise HarfBuzz.

    opened = Fonts(paths_of(fonts), "fonts=")
    with in_language(language):
        title, page = tr("Mazes"), finish(maze_page(item, solve))
    return opened.pdf([page], title)


def _millimetres(svg: str) -> tuple[float, float]:
    width, height = svg.partition('viewBox="')[2].partition('"')[0].split()[2:]
    return float(width), float(height)


def _on_white(content: str, width: float, height: float, scale: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width * scale:.0f}" '
        f'height="{height * scale:.0f}" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" fill="#fff"/>{content}</svg>'
    )
