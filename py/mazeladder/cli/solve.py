"""`mazeladder solve`."""

import json
from argparse import Namespace

from mazeladder.cli.flags import Flags, add_reading_flags
from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import say, write_output
from mazeladder.errors import InputError
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import finish
from mazeladder.local.maze_files import open_file, reported_maze
from mazeladder.maze.formats.text import imported_as_text
from mazeladder.messages import tr


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "solve", "Solve a maze in a text file.", _run)
    parser.add_argument("file", metavar="FILE", help="a maze as text, in any characters")
    add_reading_flags(parser)
    add_output_flags(parser, ("text", "json"))


def _run(options: Namespace) -> int:
    format = chosen_format(options)
    plan = open_file(options.file, Flags(options))
    if isinstance(plan, dict):
        raise InputError(tr("This is JSON, not a text maze. Try: mazeladder maze FILE --solve"))
    maze = reported_maze(plan, Flags(options))
    path = finish(breadth_first(maze.start, maze.end, maze.neighbors))
    if format == "json":
        squares = list(dict.fromkeys(map(plan.place_of, path))) if path else None
        write_output([json.dumps({"squares": squares}), "\n"], options.out)
    elif path:
        write_output([imported_as_text(maze, path)], options.out)
    else:
        say(tr("There is no way from the start to the end."))
    return 0 if path else 1
