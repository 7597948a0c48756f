"""`mazeladder maze`."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator

from mazeladder.cli.options import Commands, add_command, add_output_flags, chosen_format
from mazeladder.cli.output import write_output
from mazeladder.fields import read_number
from mazeladder.jobs import finish
from mazeladder.links import read_fields
from mazeladder.maze.export import FORMATS, export_maze
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.view import MazeView

_FIELD_FLAGS = {
    "size": "columns x rows, such as 20x15; one number means both",
    "seed": "any text; the same seed gives the same maze",
    "shape": ", ".join(SHAPES),
    "algo": ", ".join(ALGORITHMS),
    "style": "walls in text: blocks (default), or squares for East Asian consoles",
}
_MOST_MAZES = 1_000_000


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "maze", "Make a maze.", _run)
    parser.add_argument("link", nargs="?", default="", help="a maze link; flags change it")
    for name, meaning in _FIELD_FLAGS.items():
        parser.add_argument(f"--{name}", help=meaning)
    parser.add_argument("--solve", action="store_const", const="1", help="show the shortest way")
    parser.add_argument("--count", metavar="N", help="make N mazes, with seeds SEED-1 to SEED-N")
    add_output_flags(parser, FORMATS)


def _run(options: Namespace) -> int:
    flags = {name: getattr(options, name) for name in (*_FIELD_FLAGS, "solve")}
    fields = read_fields("maze", options.link, flags)
    settings, view = MazeSettings.from_fields(fields), MazeView.from_fields(fields)
    format = chosen_format(options)
    batch: Iterable[MazeSettings] = [settings]
    if options.count is not None:
        count = read_number({"count": options.count}, "count", range(1, _MOST_MAZES + 1), 1)
        _numbered(settings, count)  # The last seed is the longest: refuse it before any output.
        batch = (_numbered(settings, number) for number in range(1, count + 1))
    write_output(_exports(batch, view, format), options.out)
    if not fields.get("seed", "").strip() and format != "json":
        sys.stdout.flush()
        print(f"To repeat this, add --seed {settings.seed}", file=sys.stderr)
    return 0


def _numbered(settings: MazeSettings, number: int) -> MazeSettings:
    return MazeSettings.from_fields(settings.to_fields() | {"seed": f"{settings.seed}-{number}"})


def _exports(batch: Iterable[MazeSettings], view: MazeView, format: str) -> Iterator[str]:
    for index, settings in enumerate(batch):
        if index and format == "text":
            yield "\n"
        yield export_maze(finish(build_maze(settings)), settings, view, format)
