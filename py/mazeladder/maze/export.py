"""A maze in the formats that leave the program."""

import json
from typing import Any

from mazeladder.fields import read_choice
from mazeladder.jobs import finish
from mazeladder.links import write_link
from mazeladder.maze.making import solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.text import maze_as_text
from mazeladder.maze.view import MazeView

FORMATS = ("text", "json")


def export_maze(maze: Maze, settings: MazeSettings, view: MazeView, format: str) -> str:
    """The text of a file in one of the `FORMATS`."""
    if read_choice({"format": format}, "format", FORMATS, "text") == "json":
        return json.dumps(maze_as_json(maze, settings)) + "\n"
    path = finish(solve_maze(maze)) if view.solve else None
    return maze_as_text(maze, view.style, path or ())


def maze_as_json(maze: Maze, settings: MazeSettings) -> dict[str, Any]:
    """A wall or a passage is the pair of cells that it lies between."""
    grid = maze.grid
    pairs = sorted(zip(grid.first, grid.second, maze.standing, strict=True))
    return {
        "link": write_link("maze", settings.to_fields()),
        "code": maze.code(),
        "shape": grid.shape,
        "columns": grid.columns,
        "rows": grid.rows,
        "cells": len(grid.cells),
        "start": maze.start,
        "end": maze.end,
        "passages": [[a, b] for a, b, standing in pairs if not standing],
        "walls": [[a, b] for a, b, standing in pairs if standing],
        "solution": finish(solve_maze(maze)),
    }
