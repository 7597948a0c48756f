"""A maze from a file or a link, with the user's options on top."""

from collections.abc import Mapping

from mazeladder.challenges.mazes import CHOOSING_FIELDS, with_chosen_maze
from mazeladder.errors import InputError
from mazeladder.files import read_user_file
from mazeladder.links.link import read_fields
from mazeladder.local.request import Request
from mazeladder.maze.formats.reading.maze_file import MazeChoices, maze_in, open_maze_file
from mazeladder.maze.formats.reading.plan import Plan
from mazeladder.maze.imported import ImportedMaze
from mazeladder.messages import tr

SHAPING_FIELDS = ("size", "shape", "algo", "braid", "ends", "mask", "tricky", "weave", "reveal")


def open_file(path: str, request: Request) -> dict[str, str] | Plan:
    with request.advising(reading_options(request)):
        return open_maze_file(read_user_file(path), _choices(request))


def reported_maze(plan: Plan, request: Request) -> ImportedMaze:
    with request.advising(reading_options(request)):
        maze = maze_in(plan, _choices(request))
    request.report(plan.remarks, reading_options(request))
    return maze


def changed_maze(
    opened: dict[str, str] | Plan, changes: Mapping[str, object], request: Request
) -> dict[str, str]:
    """The request's ends are squares of a plan, but otherwise the numbers of cells."""
    ends = {"start": request["start"], "end": request["end"]}
    if isinstance(opened, Plan):
        opened, ends = {"drawn": reported_maze(opened, request).to_field()}, {}
    elif request["wall"] or any("," in str(end) for end in ends.values()):
        raise InputError(
            tr(
                "{option} and ROW,COLUMN need a maze in a text file. Here, give a cell's number.",
                option=request.option("wall"),
            )
        )
    fields = opened | read_fields("maze", "", {**changes, **ends})
    for name in ("seed", *SHAPING_FIELDS, *CHOOSING_FIELDS, "count"):
        if fields.get("drawn") and request[name] is not None:
            raise InputError(
                tr(
                    "This maze is already drawn, so {option} cannot change it.",
                    option=request.option(name),
                )
            )
    return with_chosen_maze(fields)


def reading_options(request: Request) -> dict[str, str]:
    """For each thing that a reader guesses, what decides it."""
    options = {name: request.option(name) for name in MazeChoices._fields}
    both = tr("{start} and {end}", start=options["start"], end=options["end"])
    return options | {"start": both}


def _choices(request: Request) -> MazeChoices:
    return MazeChoices._make(request[name] or "" for name in MazeChoices._fields)
