"""A maze in the formats that leave the program."""

import json
from typing import Any

from mazeladder.jobs import Job
from mazeladder.links.fields import read_choice
from mazeladder.links.link import whole_link
from mazeladder.maze.formats.reading.maze_file import FILE_VERSION
from mazeladder.maze.formats.strokes import maze_as_strokes
from mazeladder.maze.formats.svg import strokes_as_svg
from mazeladder.maze.formats.text import maze_as_text
from mazeladder.maze.looks import Look
from mazeladder.maze.making import solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.measures import measure
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.view import MazeView
from mazeladder.messages import tr

FORMATS = ("text", "json", "svg")


def export_maze(maze: Maze, settings: MazeSettings, view: MazeView, format: str) -> Job[str]:
    """The text of a file in one of the `FORMATS`. JSON always has the solution."""
    format = read_choice({"format": format}, "format", FORMATS, "text")
    if format == "json":
        return json.dumps((yield from maze_as_json(maze, settings, view.look))) + "\n"
    path = ((yield from solve_maze(maze)) if view.solve else None) or ()
    if format == "svg":
        look = view.look.with_one_theme(settings)
        strokes = yield from maze_as_strokes(maze, path, look)
        return strokes_as_svg(strokes, tr("Maze {code}", code=maze.code()), look.colours.light)
    return maze_as_text(maze, view.style, path)


def maze_as_json(maze: Maze, settings: MazeSettings, look: Look) -> Job[dict[str, Any]]:
    """A wall or a passage is the pair of cells that it lies between."""
    grid, fields = maze.grid, settings.to_fields() | look.to_fields()
    solution = yield from solve_maze(maze)
    measures = yield from measure(maze)
    rails = [
        (min(each.cell, end), max(each.cell, end), True)
        for each in grid.crossings
        for end in each.tunnel_ends
    ]
    pairs = sorted([*zip(grid.first, grid.second, maze.standing, strict=True), *rails])
    return {
        "version": FILE_VERSION,
        "fields": fields,
        "link": whole_link("maze", fields),
        "code": maze.code(),
        "shape": grid.shape,
        "columns": grid.columns,
        "rows": grid.rows,
        "cells": len(grid.cells),
        "start": maze.start,
        "end": maze.end,
        "measures": measures._asdict(),
        "passages": [[a, b] for a, b, standing in pairs if not standing],
        "walls": [[a, b] for a, b, standing in pairs if standing],
        "crossings": [crossing.cell for crossing in grid.crossings],
        "solution": solution,
    }
