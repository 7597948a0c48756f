"""A maze on a worksheet."""

from collections.abc import Iterable

from mazeladder.jobs import Job
from mazeladder.links.link import write_link
from mazeladder.maze.formats.strokes import maze_as_strokes
from mazeladder.maze.making import solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import tr
from mazeladder.paper.marks import THINNEST_LINE, Boxes, Lines, Mark, Rect
from mazeladder.paper.strokes import Stroke
from mazeladder.worksheets.layout.item import Artwork

NARROWEST_CORRIDOR = 3  # in millimetres: a child's pencil line needs this much room
_LARGEST_CELL = 24
_THICKEST_WALL = 0.9
_ARROW_ROOM = 0.95  # in cells, outside the maze


class MazeItem:
    is_narrow = False

    def __init__(self, settings: MazeSettings, maze: Maze) -> None:
        self.maze = maze
        self.link = write_link("maze", settings.to_fields() | {"mode": "play"})
        self.code = maze.code()
        self.caption = tr("Seed: {seed}", seed=settings.seed) if settings.seed else ""
        self.instruction = _instruction(*maze.doors())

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
        strokes = yield from maze_as_strokes(self.maze, path)
        scale = min(
            area.width / (strokes.width + 2 * _ARROW_ROOM),
            area.height / (strokes.height + 2 * _ARROW_ROOM),
            _LARGEST_CELL,
        )
        left = area.x + (area.width - strokes.width * scale) / 2
        top = area.y + (area.height - strokes.height * scale) / 2

        def placed(originals: Iterable[Stroke]) -> list[Stroke]:
            return [stroke.placed(scale, left, top) for stroke in originals]

        wall = min(max(0.09 * scale, THINNEST_LINE), _THICKEST_WALL)
        dot = max(0.26 * scale, 2 * THINNEST_LINE)
        marks: list[Mark] = [
            Boxes([_filling(block) for block in placed(strokes.blocks)]),
            Lines(placed(strokes.walls), wall),
            Lines(placed(strokes.marks), wall),
            # Fat dots cannot be taken for a wall, even in black and white.
            Lines(placed(strokes.solution), dot, dash=(0.01, 1.7 * dot)),
        ]
        corridor = scale - wall
        if key or corridor >= NARROWEST_CORRIDOR:
            return Artwork(marks)
        warning = tr(
            "The corridors are under {limit} mm wide, which is too narrow for a pencil. Choose a "
            "smaller maze, or fewer on a page.",
            limit=NARROWEST_CORRIDOR,
        )
        return Artwork(marks, [warning])


def _instruction(way_in: int | None, way_out: int | None) -> str:
    if way_in is None and way_out is None:
        return tr("Start at the ring and find the way to the star.")
    if way_in is None:
        return tr("Start at the ring and find the way out.")
    if way_out is None:
        return tr("Go in at the arrow and find the way to the star.")
    return tr("Go in at the arrow and find the way out.")


def _filling(block: Stroke) -> Rect:
    (left, top), (right, bottom) = block.start, block.moves[1].to
    return Rect(left, top, right - left, bottom - top)
