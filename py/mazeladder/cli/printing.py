"""`mazeladder print`."""

from argparse import BooleanOptionalAction, Namespace

from mazeladder.cli.flags import Flags, add_font_flag
from mazeladder.cli.maze import LOOK_FLAGS, MAZE_FLAGS
from mazeladder.cli.options import Commands, add_command, chosen_format
from mazeladder.cli.output import say, write_output
from mazeladder.cli.words import add_list_flags
from mazeladder.errors import InputError
from mazeladder.ladder.puzzles import LENGTHS
from mazeladder.limits import MOST_PUZZLES, WIDEST_BINDING
from mazeladder.links.link import read_link, whole_link
from mazeladder.local.fonts import Fonts
from mazeladder.local.sheets import booklet_for
from mazeladder.messages import Lazy, tr
from mazeladder.worksheets.book.sections import SECTION_KINDS
from mazeladder.worksheets.settings import (
    KINDS,
    PAPERS,
    PER_PAGE,
    PRINT_LEVELS,
    PrintSettings,
)

_VALUE_FLAGS = {
    "count": f"how many puzzles, up to {MOST_PUZZLES}; default: {PrintSettings.count}",
    "per-page": f"{', '.join(map(str, PER_PAGE))}; default: 1 maze, or as many ladders as fit",
    "keys-per-page": "answer keys, this many a page; default: as on a sheet, or a list for ladders",
    "paper": ", ".join(PAPERS),
    "title": "printed at the top of every page",
    "instruction": "printed below the title, in place of ours",
    "lang": "the sheets' language, such as es or zh; default: en",
    "level": f"{', '.join(PRINT_LEVELS)}; default: {PrintSettings.level}",
    "seed": "any text; the same seed gives the same sheets",
    "only": "one page again: 7 for the sheet with puzzle 7, or key-7 for its key",
    "puzzles": "the puzzles by name, as a print link carries them",
    **{name: f"mazes: {meaning}" for name, meaning in MAZE_FLAGS.items()},
    **{end: f"mazes: the number of the {end} cell" for end in ("start", "end")},
    **{name: f"mazes: {LOOK_FLAGS[name]}" for name in ("look", "thickness", "theme")},
    "sections": f"book: mixed, or as '6 easy hex, 4 hard room'; from {', '.join(SECTION_KINDS)}",
    "author": "book: a line for the title page",
    "binding": f"book: millimetres added to the inner margin, up to {WIDEST_BINDING}",
    "length": f"ladders: {LENGTHS[0]} to {LENGTHS[-1]} letters, or 2 for zh",
    "week": "ladders: only this week of a term's spelling list, by its name or number",
}
_SWITCHES = {
    "keys": "answer keys, after the sheets; off unless given, except in a book",
    "name-lines": "lines for a name and a date; on unless turned off",
    "qr": "a QR code for each puzzle; needs --public-url",
    "codes": "each maze's seed and code; on, except in a book",
    "mark": "ladders: mark the letter that changes",
    "rungs": "ladders: fill in some rungs",
    "bank": "ladders: list the missing words",
    "learn": "ladders: list the spelling words on their sheet; on unless turned off",
}
_FILE_FLAGS = {
    "spelling": "ladders: use the words of this spelling list, or of each of its weeks",
    "own": "ladders: your own, one a line, such as 'Pets: cat cot dot dog'",
    "clues": "ladders: a clue a line, such as 'cat: It purrs'",
}
_NO_LINK = Lazy("Note: These sheets do not fit in a link. Keep the PDF to print them again.")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "print", "Make worksheets as a PDF.", _run)
    parser.add_argument(
        "source", metavar="|".join([*KINDS, "LINK"]), help="flags change a print link"
    )
    for name, meaning in _VALUE_FLAGS.items():
        parser.add_argument(f"--{name}", dest=name, help=meaning)
    for name, meaning in _SWITCHES.items():
        parser.add_argument(f"--{name}", dest=name, action=BooleanOptionalAction, help=meaning)
    for name, meaning in _FILE_FLAGS.items():
        parser.add_argument(f"--{name}", metavar="FILE", help=meaning)
    parser.add_argument("--solve", dest="keys", action="store_const", const=True, help="as --keys")
    parser.add_argument("--names", metavar="FILE", help="a class list; each name gets one sheet")
    parser.add_argument(
        "--names-column",
        metavar="NAME|NUMBER[,...]",
        help="which columns to print, in order; all if each cell is a child",
    )
    parser.add_argument("--clues-column", metavar="WORD,CLUE", help="which two columns to use")
    add_list_flags(parser)
    add_font_flag(parser)
    parser.add_argument("--public-url", metavar="URL", help="the site that QR codes open")
    parser.add_argument("--format", choices=["pdf"], help="the only format")
    parser.add_argument(
        "--out", metavar="FILE.pdf", required=True, help="write here, or - for standard output"
    )
    parser.set_defaults(formats=["pdf"])


def _run(options: Namespace) -> int:
    chosen_format(options)
    if read_link(options.source).tab == "maze":
        raise InputError(tr("To print that one maze, use: mazeladder maze LINK --out FILE.pdf"))
    fonts = Fonts(options.font)
    booklet = booklet_for(options.source, Flags(options))
    write_output([fonts.pdf(booklet.pages, booklet.title)], options.out)
    for warning in booklet.warnings:
        say(tr("Note: {warning}", warning=warning))
    link = whole_link("print", booklet.fields)
    say(tr("To print these again: {link}", link=link) if link else str(_NO_LINK))
    return 0
