"""A maze as SVG in millimetres, with only the plain attributes that editors and cutters read."""

from collections import defaultdict
from collections.abc import Sequence

from mazeladder.maze.formats.layers import wall_layers
from mazeladder.maze.formats.strokes import Strokes
from mazeladder.maze.looks import Colours
from mazeladder.paper.strokes import Cap, Stroke
from mazeladder.paper.svg import escaped, line_ends, path_data, picture_element

# In millimetres. A maze fits across A4 or Letter, unless that would make its corridors too narrow.
_PAGE_WIDTH, _NARROWEST_CORRIDOR, _WIDEST_CORRIDOR, _THINNEST_WALL = 180, 2, 10, 0.4
_STROKES_A_PATH = 1000  # XML readers refuse a very long attribute.


def strokes_as_svg(strokes: Strokes, title: str, colours: Colours, margin: float = 1.25) -> str:
    """One unit is one millimetre, but `margin` is in cells. Walls, ends and solution are groups."""
    box = strokes.bounds(margin)
    scale = _PAGE_WIDTH / max(box.width, box.height)
    scale = min(max(scale, _NARROWEST_CORRIDOR), _WIDEST_CORRIDOR)
    left, top = -box.x * scale, -box.y * scale
    width, height = _number(box.width * scale), _number(box.height * scale)
    groups: defaultdict[str, list[str]] = defaultdict(list)

    def add(group: str, look: str, drawn: Sequence[Stroke], batch: int = _STROKES_A_PATH) -> None:
        for first in range(0, len(drawn), batch):
            placed = (each.placed(scale, left, top) for each in drawn[first : first + batch])
            groups[group].append(f'<path {look} d="{" ".join(map(path_data, placed))}"/>')

    def pen(colour: str, cells: float, cap: Cap = "round") -> str:
        thickness = _number(cells * scale)
        return f'fill="none" stroke="{colour}" stroke-width="{thickness}" {line_ends(cap)}'

    tint = colours.hedge if strokes.style.corridor else colours.floor
    add("ground", f'fill="{tint}" fill-rule="evenodd"', strokes.ground, len(strokes.ground) + 1)
    # A hairline round each block hides the seams between rows.
    ink = f'fill="{colours.wall}" stroke="{colours.wall}" stroke-width="{_number(0.1 * scale)}"'
    add("blocks", ink, strokes.blocks)
    wall = max(strokes.style.wall, _THINNEST_WALL / scale * min(1, strokes.style.wall / 0.1))
    for group, paint, drawn, cells, cap in wall_layers(strokes, wall):
        add(group, pen(getattr(colours, paint), cells, cap), drawn)
    if not strokes.draws_picture:
        add("solution", pen(colours.route, 0.22), strokes.solution)
    add("ends", pen(colours.route, 0.1), strokes.marks)
    for each in strokes.pictures:
        picture = picture_element(each.placed(scale, left, top))
        groups["ends"].append(f'<g fill="{colours.wall}">{picture}</g>')
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="{width}mm" '
        f'height="{height}mm" viewBox="0 0 {width} {height}">',
        f"<title>{escaped(title)}</title>",
        *(line for name, paths in groups.items() for line in (f'<g id="{name}">', *paths, "</g>")),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")
