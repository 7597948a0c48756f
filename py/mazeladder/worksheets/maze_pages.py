"""Mazes for a plain PDF, one a page, exactly as they were asked for."""

from collections.abc import Iterable
from itertools import islice

from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.limits import MOST_CELLS_A_PDF, MOST_PUZZLES
from mazeladder.maze.looks import Look
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import plural, tr
from mazeladder.paper.marks import Page
from mazeladder.worksheets.layout.maze_item import MazeItem
from mazeladder.worksheets.layout.page import grid_plan, lay_out
from mazeladder.worksheets.settings import PrintSettings


def maze_pages(batch: Iterable[MazeSettings], solve: bool, look: Look) -> Job[list[Page]]:
    mazes = list(islice(batch, MOST_PUZZLES + 1))
    if len(mazes) > MOST_PUZZLES:
        raise InputError(
            tr("That is too many mazes for one PDF. The limit is {limit}.", limit=MOST_PUZZLES),
            "count",
        )
    if (cells := sum(settings.cell_count for settings in mazes)) > MOST_CELLS_A_PDF:
        raise InputError(
            plural(
                "These mazes have {count:,} cell in all, and the limit for one PDF is {limit:,}. "
                "Ask for fewer mazes, or smaller ones.",
                "These mazes have {count:,} cells in all, and the limit for one PDF is {limit:,}. "
                "Ask for fewer mazes, or smaller ones.",
                cells,
                limit=MOST_CELLS_A_PDF,
            ),
            "count",
        )
    pages = []
    for number, settings in enumerate(mazes, 1):
        item = MazeItem(settings, (yield from build_maze(settings)), look.with_one_theme(settings))
        pages.append((yield from maze_page(item, solve, number)))
    return pages


def maze_page(item: MazeItem, solve: bool, number: int = 1) -> Job[Page]:
    plan = grid_plan(number, [item], per_page=1, key=solve)
    return (yield from lay_out(plan, PrintSettings(seed="", name_lines=False), "")).page
