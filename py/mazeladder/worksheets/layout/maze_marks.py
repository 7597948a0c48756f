"""A maze's strokes as marks on paper, heavy enough for a photocopier."""

from collections.abc import Iterable

from mazeladder.maze.formats.layers import wall_layers
from mazeladder.maze.formats.strokes import Strokes
from mazeladder.paper.marks import THINNEST_LINE, Lines, Mark, Rect, Region
from mazeladder.paper.strokes import Stroke

_LARGEST_CELL = 32
_WALLS_STOP_GROWING = 12  # at cells of this size
_LEAST_DOTTED_CELL = 4.5  # Among smaller ones, dots are lost.
_MARGIN = 0.2  # in cells
# The hedge only helps the eye, so a photocopier may lose it.
_GREYS = {"wall": 0, "path": 1, "route": 0.4, "hedge": 0.8}
_FAINT = _GREYS | {"wall": 0.48, "hedge": 1}


def placement(strokes: Strokes, area: Rect) -> tuple[float, float, float]:
    """A cell's size, and where the maze's left and top go, to fill the middle of an area."""
    box = strokes.bounds(_MARGIN)
    scale = min(area.width / box.width, area.height / box.height, _LARGEST_CELL)
    left = area.x + (area.width - box.width * scale) / 2 - box.x * scale
    return scale, left, area.y + (area.height - box.height * scale) / 2 - box.y * scale


def corridor_width(strokes: Strokes, area: Rect) -> float:
    scale = placement(strokes, area)[0]
    return strokes.style.corridor * scale or scale - _wall(strokes, scale)


def maze_marks(strokes: Strokes, area: Rect) -> list[Mark]:
    scale, left, top = placement(strokes, area)
    wall = _wall(strokes, scale)

    def placed(originals: Iterable[Stroke]) -> list[Stroke]:
        return [stroke.placed(scale, left, top) for stroke in originals]

    marks: list[Mark] = [Region(placed(strokes.blocks))] if strokes.blocks else []
    # On a small key, heavy or doubled walls would hide the solution.
    is_crowded = strokes.style.bend and strokes.solution and scale < _LEAST_DOTTED_CELL
    greys = _FAINT if is_crowded and not strokes.draws_picture else _GREYS
    if strokes.style.corridor and not is_crowded:
        marks.append(Region(placed(strokes.ground), _GREYS["hedge"]))
    for _, paint, drawn, cells, cap in wall_layers(strokes, wall / scale):
        if drawn:
            marks.append(Lines(placed(drawn), cells * scale, grey=greys[paint], cap=cap))
    if strokes.outline and not is_crowded:  # A heavier line lets the shape stand out from the maze.
        marks.append(Lines(placed(strokes.outline), wall + 0.11 * min(scale, _WALLS_STOP_GROWING)))
    marks.append(Lines(placed(strokes.marks), min(max(0.09 * scale, THINNEST_LINE), 1.2)))
    marks += (picture.placed(scale, left, top) for picture in strokes.pictures)
    if not strokes.draws_picture:
        # Fat dots cannot be taken for a wall, even in black and white. Nor can a fat line.
        dot = max(0.26 * scale, 2 * THINNEST_LINE)
        dots = Lines(placed(strokes.solution), dot, dash=(0.01, 1.7 * dot))
        line = Lines(dots.strokes, max(0.36 * scale, 2 * THINNEST_LINE))
        marks.append(dots if scale >= _LEAST_DOTTED_CELL else line)
    return marks


def _wall(strokes: Strokes, scale: float) -> float:
    style = strokes.style
    if style.bend:  # These looks lose their shape with thinner walls.
        return max(style.wall * scale, THINNEST_LINE)
    return max(0.9 * style.wall * min(scale, _WALLS_STOP_GROWING), THINNEST_LINE)
