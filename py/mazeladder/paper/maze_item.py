"""A maze on a worksheet."""

from collections.abc import Iterable

from mazeladder.jobs import Job
from mazeladder.links import write_link
from mazeladder.maze.making import solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.strokes import Stroke, maze_as_strokes
from mazeladder.paper.item import Drawing
from mazeladder.paper.marks import THINNEST_LINE, Boxes, Lines, Mark, Rect

NARROWEST_CORRIDOR = 3  # in millimetres: a child's pencil line needs this much room
_LARGEST_CELL = 24
_THICKEST_WALL = 0.9
_ARROW_ROOM = 0.95  # in cells, outside the maze


class MazeItem:
    def __init__(self, settings: MazeSettings, maze: Maze) -> None:
        self.maze = maze
        self.link = write_link("maze", settings.to_fields() | {"mode": "play"})
        self.code = maze.code()
        self.caption = f"Seed: {settings.seed}" if settings.seed else ""
        way_in, way_out = maze.doors()
        start = "Start at the ring" if way_in is None else "Go in at the arrow"
        self.instruction = (
            f"{start} and find the way {'to the star' if way_out is None else 'out'}."
        )

    def draw(self, area: Rect, key: bool) -> Job[Drawing]:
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
            return Drawing(marks)
        warning = (
            f"The corridors are under {NARROWEST_CORRIDOR} mm wide, which is too narrow for a "
            "pencil. Choose a smaller maze, or fewer on a page."
        )
        return Drawing(marks, [warning])


def _filling(block: Stroke) -> Rect:
    (left, top), (right, bottom) = block.start, block.moves[1].to
    return Rect(left, top, right - left, bottom - top)
