"""A maze as SVG in millimetres, with only the plain attributes that editors and cutters read."""

from collections.abc import Iterator, Sequence

from mazeladder.maze.formats.strokes import MARGIN, Strokes
from mazeladder.paper.strokes import Stroke
from mazeladder.paper.svg import escaped, path_data

# In millimetres. A maze fits across A4 or Letter, unless that would make its corridors too narrow.
_PAGE_WIDTH, _NARROWEST_CORRIDOR, _WIDEST_CORRIDOR = 180, 2, 10
_INK, _ACCENT = "#000000", "#1d56b8"
_STROKES_A_PATH = 1000  # XML readers refuse a very long attribute.


def strokes_as_svg(strokes: Strokes, title: str) -> str:
    """One unit is one millimetre. Walls, ends and solution are groups of their own."""
    across, down = strokes.width + 2 * MARGIN, strokes.height + 2 * MARGIN
    scale = min(max(_PAGE_WIDTH / max(across, down), _NARROWEST_CORRIDOR), _WIDEST_CORRIDOR)
    width, height = _number(across * scale), _number(down * scale)

    def pen(colour: str, thickness: float) -> str:
        return (
            f'fill="none" stroke="{colour}" stroke-width="{_number(thickness)}" '
            'stroke-linecap="round" stroke-linejoin="round"'
        )

    # A hairline round each block hides the seams between rows.
    filled = f'fill="{_INK}" stroke="{_INK}" stroke-width="{_number(0.1 * scale)}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="{width}mm" '
        f'height="{height}mm" viewBox="0 0 {width} {height}">',
        f"<title>{escaped(title)}</title>",
        *_group("blocks", filled, strokes.blocks, scale),
        *_group("walls", pen(_INK, max(0.1 * scale, 0.4)), strokes.walls, scale),
        *_group("solution", pen(_ACCENT, 0.22 * scale), strokes.solution, scale),
        *_group("ends", pen(_ACCENT, 0.1 * scale), strokes.marks, scale),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _group(name: str, look: str, strokes: Sequence[Stroke], scale: float) -> Iterator[str]:
    if not strokes:
        return
    margin = MARGIN * scale
    yield f'<g id="{name}">'
    for first in range(0, len(strokes), _STROKES_A_PATH):
        some = strokes[first : first + _STROKES_A_PATH]
        data = " ".join(path_data(each.placed(scale, margin, margin)) for each in some)
        yield f'<path {look} d="{data}"/>'
    yield "</g>"


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")
