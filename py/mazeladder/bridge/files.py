"""Saving the maze on screen, and opening one from a file."""

import json
from collections import Counter
from typing import Any

from mazeladder.bridge import describe
from mazeladder.bridge.maze import current_maze
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import Job, finish
from mazeladder.links import Fields
from mazeladder.maze.export import export_maze, maze_as_json
from mazeladder.maze.reading.maze_file import MazeChoices, maze_in, open_maze_file
from mazeladder.maze.reading.picture import plan_of_picture
from mazeladder.maze.reading.plan import Plan, written
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.view import MazeView

_MOST_SIGNS = 8
_MOST_SQUARES_SOLVED = 250_000
_NO_WAY = "Read like this, there is no way from the start to the end."


def export(fields: Fields, format: str) -> Job[bytes]:
    settings, view = MazeSettings.from_fields(fields), MazeView.from_fields(fields)
    maze = yield from current_maze(settings)
    if format == "json" and not view.solve:
        described = yield from maze_as_json(maze, settings)
        del described["solution"]
        return f"{json.dumps(described)}\n".encode()
    return (yield from export_maze(maze, settings, view, format)).encode()


def read_maze(
    text: str = "", file: str = "", picture_width: int = 0, **chosen: str
) -> dict[str, Any]:
    """A preview, and the fields if it can be opened. A picture comes as a byte for each pixel."""
    source, choices = read_user_file(file, "That file") if file else text, MazeChoices(**chosen)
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
        "plan": _preview(opened)
        | {
            "start": opened.place_of(maze.start),
            "end": opened.place_of(maze.end),
        },
        "remarks": [sentence for sentence, _ in opened.remarks] + [_NO_WAY] * (way is None),
    }


def _preview(plan: Plan) -> dict[str, Any]:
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
