"""`mazeladder maze`."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator

from mazeladder.challenges.mazes import CHOOSING_FIELDS
from mazeladder.cli.flags import Flags, add_font_flag, add_reading_flags
from mazeladder.cli.options import (
    Commands,
    add_challenge_flags,
    add_command,
    add_output_flags,
    chosen_format,
)
from mazeladder.cli.output import say, write_output
from mazeladder.errors import InputError
from mazeladder.jobs import finish
from mazeladder.languages import in_language, read_language
from mazeladder.limits import MOST_MAZES_A_BATCH
from mazeladder.links.fields import read_number
from mazeladder.links.link import read_fields
from mazeladder.local.fonts import Fonts
from mazeladder.local.maze_files import changed_maze, open_file
from mazeladder.maze.formats.export import FORMATS, export_maze
from mazeladder.maze.formats.text import check_has_text
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.looks import LOOK_CHOICES
from mazeladder.maze.making import build_maze
from mazeladder.maze.settings import ENDS, MazeSettings
from mazeladder.maze.shapes import SHAPES
from mazeladder.maze.shapes.outlines import OUTLINES
from mazeladder.maze.view import MazeView
from mazeladder.messages import tr
from mazeladder.worksheets.maze_pages import maze_pages

MAZE_FLAGS = {
    "size": "columns x rows, such as 20x15; one number means both, or a circle's rings",
    "shape": ", ".join(SHAPES),
    "algo": ", ".join(ALGORITHMS),
    "braid": "the percentage of dead ends to remove, which makes loops",
    "ends": ", ".join(ENDS),
    "mask": f"{', '.join(OUTLINES)}, or the cells from a link's mask field",
    "drawn": "a maze that was opened from a file, as its link carries it",
    "tricky": "0 to 3: how far the maze is reworked to mislead",
    "weave": "bridges, as a percentage of those that there is room for",
    "reveal": "the picture that the solution draws; values as for --mask",
}
LOOK_FLAGS = {name: ", ".join(choices) for name, choices in LOOK_CHOICES.items()}
_FIELD_FLAGS = {
    "seed": "any text; the same seed gives the same maze",
    **MAZE_FLAGS,
    **LOOK_FLAGS,
    "style": "walls in text: blocks (default), or squares for East Asian consoles",
    "lang": "the language of a PDF, such as es or zh; default: en",
}


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "maze", "Make a maze.", _run)
    parser.add_argument(
        "source",
        metavar="LINK|FILE",
        nargs="?",
        default="",
        help="a maze link, or a file that holds a maze; flags change it",
    )
    for name, meaning in _FIELD_FLAGS.items():
        parser.add_argument(f"--{name}", help=meaning)
    parser.add_argument("--solve", action="store_const", const="1", help="show the shortest way")
    parser.add_argument("--count", metavar="N", help="make N mazes, with seeds SEED-1 to SEED-N")
    add_challenge_flags(parser, "maze")
    add_reading_flags(parser, takes_cells=True)
    add_font_flag(parser)
    add_output_flags(parser, (*FORMATS, "pdf"))


def _run(options: Namespace) -> int:
    fields = _gather_fields(options)
    settings, view = MazeSettings.from_fields(fields), MazeView.from_fields(fields)
    format = chosen_format(options)
    if format == "text":
        check_has_text(settings.shape, bool(settings.weave))
    batch: Iterable[MazeSettings] = [settings]
    if options.count is not None:
        count = read_number({"count": options.count}, "count", range(1, MOST_MAZES_A_BATCH + 1), 1)
        if format == "svg" and count > 1:
            raise InputError(
                tr("An SVG file holds one maze. Leave out --count, or use text or JSON.")
            )
        _numbered(settings, count)  # The last seed is the longest: refuse it before any output.
        batch = (_numbered(settings, number) for number in range(1, count + 1))
    if format == "pdf":
        write_output([_pdf(batch, view, read_language(fields), Fonts(options.font))], options.out)
    else:
        write_output(_exports(batch, view, format), options.out)
    if settings.warning:
        say(tr("Note: {warning}", warning=settings.warning))
    if not fields.get("seed", "").strip() and not settings.imported and format != "json":
        say(tr("To repeat this, add --seed {seed}", seed=settings.seed))
    return 0


def _gather_fields(options: Namespace) -> dict[str, str]:
    """The fields of the link or the file, with the flags on top."""
    source, request = options.source, Flags(options)
    flags = {name: getattr(options, name) for name in (*_FIELD_FLAGS, *CHOOSING_FIELDS, "solve")}
    looks_like_link = not source or any(sign in source for sign in ("#", "?", "://"))
    # Path.is_file raises an error for a link that is longer than a file name can be.
    is_link = looks_like_link and not os.path.isfile(source)  # noqa: PTH113
    opened = read_fields("maze", source, {}) if is_link else open_file(source, request)
    return changed_maze(opened, flags, request)


def _numbered(settings: MazeSettings, number: int) -> MazeSettings:
    return MazeSettings.from_fields(settings.to_fields() | {"seed": f"{settings.seed}-{number}"})


def _pdf(batch: Iterable[MazeSettings], view: MazeView, language: str, fonts: Fonts) -> bytes:
    with in_language(language):
        title, pages = tr("Mazes"), finish(maze_pages(batch, view.solve, view.look))
    return fonts.pdf(pages, title)


def _exports(batch: Iterable[MazeSettings], view: MazeView, format: str) -> Iterator[str]:
    for index, settings in enumerate(batch):
        if index and format == "text":
            yield "\n"
        yield finish(export_maze(finish(build_maze(settings)), settings, view, format))
