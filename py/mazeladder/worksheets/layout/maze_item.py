"""A maze on a worksheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from mazeladder.jobs import Job
from mazeladder.links.link import write_link
from mazeladder.maze.formats.layers import wall_layers
from mazeladder.maze.formats.strokes import Strokes, maze_as_strokes
from mazeladder.maze.looks import Look
from mazeladder.maze.making import solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.themes import instruction_for
from mazeladder.messages import tr
from mazeladder.paper.marks import THINNEST_LINE, Lines, Mark, Picture, Rect, Region
from mazeladder.paper.strokes import Stroke
from mazeladder.worksheets.layout.item import Artwork

NARROWEST_CORRIDOR = 3  # in millimetres: a child's pencil line needs this much room
_LARGEST_CELL = 32
_WALLS_STOP_GROWING = 12  # at cells of this size
_LEAST_DOTTED_CELL = 4.5  # Among smaller ones, dots are lost.
_MARGIN = 0.2  # in cells
# The hedge only helps the eye, so a photocopier may lose it.
_GREYS = {"wall": 0, "path": 1, "route": 0.4, "hedge": 0.8}


@dataclass(frozen=True)
class MazeItem:
    settings: MazeSettings
    maze: Maze
    look: Look
    shows_codes: bool = True
    is_narrow = False

    @cached_property
    def link(self) -> str:
        fields = self.settings.to_fields() | self.look.to_fields()
        return write_link("maze", fields | {"mode": "play"})

    @property
    def code(self) -> str:
        return self.maze.code() if self.shows_codes else ""

    @property
    def caption(self) -> str:
        seed = self.settings.seed
        return tr("Seed: {seed}", seed=seed) if seed and self.shows_codes else ""

    @property
    def instruction(self) -> str:
        return instruction_for(self.maze, self.look.theme)

    @staticmethod
    def name(number: int) -> str:
        return tr("Maze {number}", number=number)

    @staticmethod
    def describe_page(first: int, last: int, key: bool) -> str:
        if first == last:
            return (
                tr("Answer key: maze {first}", first=first)
                if key
                else tr("Sheet: maze {first}", first=first)
            )
        return (
            tr("Answer key: mazes {first} to {last}", first=first, last=last)
            if key
            else tr("Sheet: mazes {first} to {last}", first=first, last=last)
        )

    def draw(self, area: Rect, key: bool) -> Job[Artwork]:
        path = ((yield from solve_maze(self.maze)) if key else None) or ()
        strokes = yield from maze_as_strokes(self.maze, path, self.look)
        scale = _scale(strokes, area)
        is_like_a_name = strokes.width > 1.3 * strokes.height and area.height > area.width
        if is_like_a_name and not key and _corridor(strokes, scale) < NARROWEST_CORRIDOR:
            strokes = strokes.turned()
            scale = _scale(strokes, area)
        marks = _marks(strokes, area, scale)
        if key or _corridor(strokes, scale) >= NARROWEST_CORRIDOR:
            return Artwork(marks)
        warning = tr(
            "The corridors are under {limit} mm wide, which is too narrow for a pencil. Choose a "
            "smaller maze, or fewer on a page.",
            limit=NARROWEST_CORRIDOR,
        )
        return Artwork(marks, [warning])


def _scale(strokes: Strokes, area: Rect) -> float:
    box = strokes.bounds(_MARGIN)
    return min(area.width / box.width, area.height / box.height, _LARGEST_CELL)


def _wall(strokes: Strokes, scale: float) -> float:
    style = strokes.style
    if style.bend or style.corridor:  # These looks lose their shape with thinner walls.
        return max(style.wall * scale, THINNEST_LINE)
    return max(0.9 * style.wall * min(scale, _WALLS_STOP_GROWING), THINNEST_LINE)


def _corridor(strokes: Strokes, scale: float) -> float:
    return strokes.style.corridor * scale or scale - _wall(strokes, scale)


def _marks(strokes: Strokes, area: Rect, scale: float) -> list[Mark]:
    box, wall = strokes.bounds(_MARGIN), _wall(strokes, scale)
    left = area.x + (area.width - box.width * scale) / 2 - box.x * scale
    top = area.y + (area.height - box.height * scale) / 2 - box.y * scale

    def placed(originals: Iterable[Stroke]) -> list[Stroke]:
        return [stroke.placed(scale, left, top) for stroke in originals]

    marks: list[Mark] = [Region(placed(strokes.blocks))] if strokes.blocks else []
    if strokes.style.corridor:
        marks.append(Region(placed(strokes.ground), _GREYS["hedge"]))
    for _, paint, drawn, cells, cap in wall_layers(strokes, wall / scale):
        if drawn:
            marks.append(Lines(placed(drawn), cells * scale, grey=_GREYS[paint], cap=cap))
    if strokes.outline:  # A heavier line lets the shape stand out from the maze.
        marks.append(Lines(placed(strokes.outline), wall + 0.11 * min(scale, _WALLS_STOP_GROWING)))
    marks.append(Lines(placed(strokes.marks), min(max(0.09 * scale, THINNEST_LINE), 1.2)))
    for name, (x, y), side in strokes.pictures:
        corner = left + (x - side / 2) * scale, top + (y - side / 2) * scale
        marks.append(Picture(*corner, side * scale, name, "themes"))
    if not strokes.draws_picture:
        # Fat dots cannot be taken for a wall, even in black and white. Nor can a fat line.
        dot = max(0.26 * scale, 2 * THINNEST_LINE)
        dots = Lines(placed(strokes.solution), dot, dash=(0.01, 1.7 * dot))
        line = Lines(dots.strokes, max(0.36 * scale, 2 * THINNEST_LINE))
        marks.append(dots if scale >= _LEAST_DOTTED_CELL else line)
    return marks
