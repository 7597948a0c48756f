"""`mazeladder solve`."""

import json
import sys
from argparse import Namespace

from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.files import read_user_file
from mazeladder.graph.search import breadth_first
from mazeladder.jobs import finish
from mazeladder.maze.reading.maze_file import read_text_maze
from mazeladder.maze.text import imported_as_text


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "solve", "Solve a maze in a text file.", _run)
    parser.add_argument("file", metavar="FILE", help="block text, # and space, 1 and 0, or @ and -")
    add_output_flags(parser, ("text", "json"))


def _run(options: Namespace) -> int:
    format = chosen_format(options)
    maze = read_text_maze(read_user_file(options.file))
    path = finish(breadth_first(maze.start, maze.end, maze.neighbors))
    if format == "json":
        squares = [divmod(square, maze.across) for square in path] if path else None
        write_output([json.dumps({"squares": squares}), "\n"], options.out)
    elif path:
        write_output([imported_as_text(maze, path)], options.out)
    else:
        print("There is no way from the start to the end.", file=sys.stderr)
    return 0 if path else 1
