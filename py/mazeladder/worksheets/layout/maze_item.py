"""A maze on a worksheet."""

from dataclasses import dataclass
from functools import cached_property

from mazeladder.jobs import Job
from mazeladder.links.link import write_link
from mazeladder.maze.formats.strokes import Strokes, maze_as_strokes
from mazeladder.maze.looks import Look
from mazeladder.maze.making import solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.themes import instruction_for
from mazeladder.messages import Lazy, language_field, tr
from mazeladder.paper.marks import Rect
from mazeladder.worksheets.layout.item import Artwork
from mazeladder.worksheets.layout.maze_marks import corridor_width, maze_marks

NARROWEST_CORRIDOR = 3  # in millimetres: a child's pencil line needs this much room
_EASY_TO_SHADE = 5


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
        return write_link("maze", fields | {"mode": "play"} | language_field())

    @cached_property
    def code(self) -> str:
        return self.maze.code() if self.shows_codes else ""

    @property
    def caption(self) -> str:
        seed = self.settings.seed
        return tr("Seed: {seed}", seed=seed) if seed and self.shows_codes else ""

    @cached_property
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

    def strokes(self, key: bool) -> Job[Strokes]:
        path = ((yield from solve_maze(self.maze)) if key else None) or ()
        return (yield from maze_as_strokes(self.maze, path, self.look))

    def draw(self, area: Rect, key: bool) -> Job[Artwork]:
        strokes = yield from self.strokes(key)
        is_like_a_name = strokes.width > 1.3 * strokes.height and area.height > area.width
        wanted = _EASY_TO_SHADE if strokes.draws_picture else NARROWEST_CORRIDOR
        if is_like_a_name and not key and corridor_width(strokes, area) < wanted:
            strokes = strokes.turned()
        marks = maze_marks(strokes, area)
        if key or corridor_width(strokes, area) >= NARROWEST_CORRIDOR:
            return Artwork(marks)
        if strokes.draws_picture:
            warning = Lazy(
                "The corridors are under {limit} mm wide, so they need a fine pen. Larger paper, "
                "a shorter name or a smaller picture would help.",
                limit=NARROWEST_CORRIDOR,
            )
            return Artwork(marks, [warning])
        warning = Lazy(
            "The corridors are under {limit} mm wide, which is too narrow for a pencil. Choose a "
            "smaller maze, or fewer on a page.",
            limit=NARROWEST_CORRIDOR,
        )
        return Artwork(marks, [warning])
