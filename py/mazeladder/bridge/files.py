"""Saving the maze on screen, and opening one from a file."""

import json

from mazeladder.bridge.maze import current_maze
from mazeladder.files import read_user_file
from mazeladder.jobs import Job
from mazeladder.links import Fields
from mazeladder.maze.export import export_maze, maze_as_json
from mazeladder.maze.reading.maze_file import read_maze_file
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.view import MazeView


def export(fields: Fields, format: str) -> Job[bytes]:
    settings, view = MazeSettings.from_fields(fields), MazeView.from_fields(fields)
    maze = yield from current_maze(settings)
    if format == "json" and not view.solve:
        described = yield from maze_as_json(maze, settings)
        del described["solution"]
        return f"{json.dumps(described)}\n".encode()
    return (yield from export_maze(maze, settings, view, format)).encode()


def open_maze(file: str) -> Fields:
    """The fields of the maze in a file. They are checked now, while the dialog is still open."""
    fields = read_maze_file(read_user_file(file, called="That file"))
    MazeSettings.from_fields(fields)
    MazeView.from_fields(fields)
    return fields
