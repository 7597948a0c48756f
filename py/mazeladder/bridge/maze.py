"""The Maze tab's calls."""

from array import array
from typing import TypedDict

from mazeladder.bridge.calls import View, call
from mazeladder.bridge.challenges import Challenge, challenge
from mazeladder.bridge.drawings import Drawing, drawing
from mazeladder.bridge.levels import at_level, level_of
from mazeladder.bridge.reshaping import suited
from mazeladder.buffers import Ints
from mazeladder.challenges.maze_trail import MAZE_TRAIL
from mazeladder.challenges.mazes import chosen_by, with_chosen_maze
from mazeladder.jobs import Job
from mazeladder.links.fields import Fields, without_empty
from mazeladder.links.link import fit_in_link, read_fields, whole_link
from mazeladder.maze.distances import distances
from mazeladder.maze.flaws import find_flaws
from mazeladder.maze.formats.text import has_text
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.looks import Look
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.themes import instruction_for
from mazeladder.maze.view import MazeView
from mazeladder.on_demand import import_late
from mazeladder.timeline.tracks import RecordingData

# The maze on screen, so that showing its solution does not make it again.
_latest: dict[MazeSettings, Maze] = {}


class Flaws(TypedDict):
    loops: Ints
    unreachable: Ints


class MazeLayers(TypedDict, total=False):
    recording: RecordingData
    solution: Ints
    distances: Ints
    flaws: Flaws


class MazeReply(View, MazeLayers):
    code: str
    description: str
    instruction: str
    warning: str
    method: list[str]  # the name of its algorithm, and how that works
    printLink: str | None
    drawing: Drawing
    hasText: bool
    isRepeatable: bool  # whether the link that was asked for always gives this maze
    level: str
    challenge: Challenge | None


@call
def show(link: str, changes: Fields, kept: Fields | None = None) -> Job[MazeReply]:
    """All that the page draws for a link. `kept` holds what was too large to be in it."""
    before = with_chosen_maze(read_fields("maze", link, {}, kept))
    given = before | suited(before, changes)
    if changes.get("level") and not changes.get("size"):
        given |= at_level(given)
    if changes.get("small") and given.get("mode") == "watch":
        given |= import_late("mazeladder.bridge.maze_watch").made_small(given)
    settings, view = MazeSettings.from_fields(given), MazeView.from_fields(given)
    fields, look = (
        settings.to_fields() | view.look.to_fields(),
        view.look.with_one_theme(settings),
    )
    shown = MazeLayers()
    if view.mode == "watch":
        record = import_late("mazeladder.bridge.maze_watch").record
        watched, shown["recording"] = yield from record(settings, before, changes)
        fields |= watched
        maze = yield from current_maze(settings)
    else:
        maze = yield from current_maze(settings)
        fields |= view.to_fields()
        if view.solve:
            shown["solution"] = array("i", (yield from solve_maze(maze)) or ())
        if view.heat:
            shown["distances"] = yield from distances(maze, maze.start)
        if not ALGORITHMS[settings.algo].perfect:
            loops, unreachable = yield from find_flaws(maze)
            shown["flaws"] = {"loops": array("i", loops), "unreachable": array("i", unreachable)}
    link, kept = fit_in_link("maze", fields)
    return {
        **shown,
        "link": link,
        "fields": fields,
        "kept": kept,
        "problem": None,
        "code": maze.code(),
        "description": SHAPES[settings.shape].describe(settings.columns, settings.rows),
        "instruction": instruction_for(maze, look.theme, on_paper=False),
        "warning": settings.warning,
        "method": [str(settings.algorithm.label), str(settings.algorithm.about)],
        "printLink": whole_link("print", _as_one_sheet(settings, look)),
        "drawing": drawing(maze, look),
        "hasText": has_text(settings.shape, bool(settings.weave)),
        "isRepeatable": before.get("seed", "").strip() != "",
        "level": level_of(settings),
        "challenge": challenge("maze", MAZE_TRAIL, chosen_by(settings)),
    }


def _as_one_sheet(settings: MazeSettings, look: Look) -> Fields:
    sheet = {"kind": "mazes", "count": "1", "puzzles": "0", "level": level_of(settings)}
    return without_empty(sheet) | settings.to_fields() | look.to_fields()


def current_maze(settings: MazeSettings) -> Job[Maze]:
    if settings not in _latest:
        _latest.clear()  # First, so that two huge mazes are never in memory together.
        maze = yield from build_maze(settings)
        _latest[settings] = maze
    return _latest[settings]
