"""Reading a maze from a file, for `maze` and `solve`."""

from argparse import ArgumentParser, Namespace

from mazeladder.cli.reporting import naming_flags, report
from mazeladder.files import read_user_file
from mazeladder.maze.formats.reading.maze_file import MazeChoices, maze_in, open_maze_file
from mazeladder.maze.formats.reading.plan import Plan
from mazeladder.maze.imported import ImportedMaze
from mazeladder.messages import tr


def add_reading_flags(parser: ArgumentParser, takes_cells: bool = False) -> None:
    parser.add_argument("--wall", metavar="CHARS", help="which characters in the file are walls")
    for end in ("start", "end"):
        parser.add_argument(
            f"--{end}",
            metavar="CELL|" * takes_cells + "ROW,COLUMN",
            help="a cell's number, or " * takes_cells + "a square of a text file; from 0",
        )
    parser.add_argument("--encoding", help="the file's encoding, such as gb18030")


def maze_choices(options: Namespace) -> MazeChoices:
    return MazeChoices._make(getattr(options, name) or "" for name in MazeChoices._fields)


def open_file(path: str, options: Namespace) -> dict[str, str] | Plan:
    with naming_flags(_flags()):
        return open_maze_file(read_user_file(path), maze_choices(options))


def reported_maze(plan: Plan, options: Namespace) -> ImportedMaze:
    with naming_flags(_flags()):
        maze = maze_in(plan, maze_choices(options))
    report(plan.remarks, _flags())
    return maze


def _flags() -> dict[str, str]:
    return {
        "wall": "--wall",
        "start": tr("--start and --end"),
        "end": "--end",
        "encoding": "--encoding",
    }
