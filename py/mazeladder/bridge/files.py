"""Saving the maze on screen, and opening one from a file."""

import json
from collections import Counter
from typing import NotRequired, TypedDict

from mazeladder.bridge.calls import Problem, UserFile, call, describe
from mazeladder.bridge.maze import current_maze
from mazeladder.buffers import Bytes
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import Job, finish
from mazeladder.links.fields import Fields
from mazeladder.maze.formats.export import export_maze, maze_as_json
from mazeladder.maze.formats.reading.maze_file import MazeChoices, maze_in, open_maze_file
from mazeladder.maze.formats.reading.picture import plan_of_picture
from mazeladder.maze.formats.reading.plan import Plan, written
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.view import MazeView
from mazeladder.messages import Lazy

_MOST_SIGNS = 8
_MOST_SQUARES_SOLVED = 250_000
_NO_WAY = Lazy("Read like this, there is no way from the start to the end.")


class Sign(TypedDict):
    text: str
    count: int
    isWall: bool


class PlanPreview(TypedDict):
    across: int
    down: int
    isOpen: Bytes
    inCells: bool  # Its walls are lines, and only the cells between them are counted.
    signs: list[Sign]
    start: NotRequired[tuple[int, int]]  # row and column, as the file counts
    end: NotRequired[tuple[int, int]]


class MazeReading(TypedDict, total=False):
    plan: PlanPreview
    fields: Fields  # if it can be opened
    isOurs: bool  # so there is nothing to check
    isOlder: bool  # than Unicode
    remarks: list[str]
    problem: Problem


@call
def export(fields: Fields, format: str) -> Job[Bytes]:
    settings, view = MazeSettings.from_fields(fields), MazeView.from_fields(fields)
    maze = yield from current_maze(settings)
    if format == "json" and not view.solve:
        described = yield from maze_as_json(maze, settings, view.look)
        del described["solution"]
        return f"{json.dumps(described)}\n".encode()
    return (yield from export_maze(maze, settings, view, format)).encode()


@call
def read_maze(
    text: str = "",
    file: UserFile = "",
    picture_width: int = 0,
    wall: str = "",
    start: str = "",
    end: str = "",
    encoding: str = "",
) -> MazeReading:
    """A preview, and the fields if it can be opened. A picture comes as a byte for each pixel."""
    source = read_user_file(file, has_name=False) if file else text
    choices = MazeChoices(wall, start, end, encoding)
    if picture_width and isinstance(source, bytes):
        opened: Fields | Plan = plan_of_picture(
            source, picture_width, is_swapped=bool(choices.wall)
        )
    else:
        opened = open_maze_file(source, choices)
    if not isinstance(opened, Plan):
        MazeSettings.from_fields(opened)  # Checked now, while the dialog is still open.
        MazeView.from_fields(opened)
        return {"fields": opened, "isOurs": True}
    try:
        maze = maze_in(opened, choices)
    except InputError as error:
        return {"plan": _preview(opened), "problem": describe(error)}
    is_small = len(maze.is_open) <= _MOST_SQUARES_SOLVED
    way = finish(breadth_first(maze.start, maze.end, maze.neighbors)) if is_small else []
    return {
        "fields": {"drawn": maze.to_field()},
        "isOlder": any(field == "encoding" for _, field in opened.remarks),
        "isOurs": opened.walls in ("█", "■") and not opened.remarks,
        "plan": {
            **_preview(opened),
            "start": opened.place_of(maze.start),
            "end": opened.place_of(maze.end),
        },
        "remarks": [sentence for sentence, _ in opened.remarks] + [str(_NO_WAY)] * (way is None),
    }


def _preview(plan: Plan) -> PlanPreview:
    signs = Counter(plan.squares[:100_000]).most_common(_MOST_SIGNS) if plan.rows else []
    return {
        "across": plan.across,
        "down": plan.down,
        "isOpen": plan.is_open,
        "inCells": plan.in_cells,
        "signs": [
            {"text": written(sign), "count": count, "isWall": sign in plan.walls}
            for sign, count in signs
        ],
    }
