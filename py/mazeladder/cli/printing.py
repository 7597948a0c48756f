"""`mazeladder print`."""

from argparse import BooleanOptionalAction, Namespace

from mazeladder.cli.fonts import Fonts, add_font_flag
from mazeladder.cli.maze import LOOK_FLAGS, MAZE_FLAGS
from mazeladder.cli.options import Commands, add_command, chosen_format
from mazeladder.cli.output import say, write_output
from mazeladder.cli.tables import read_table
from mazeladder.cli.words import add_list_flags, list_fields
from mazeladder.errors import InputError, quoted
from mazeladder.jobs import finish
from mazeladder.ladder.puzzles import LENGTHS
from mazeladder.limits import MOST_PUZZLES, WIDEST_BINDING
from mazeladder.links.addresses import is_public
from mazeladder.links.fields import read_choice
from mazeladder.links.link import read_fields, read_link, whole_link
from mazeladder.messages import Lazy, listed, tr
from mazeladder.words.clues import CLUE_PARTINGS, clues_as_text, read_clues
from mazeladder.words.reading import WORD_PARTINGS
from mazeladder.words.term import read_spelling
from mazeladder.worksheets.book.sections import SECTION_KINDS
from mazeladder.worksheets.booklet import make_booklet
from mazeladder.worksheets.own_ladders import read_own_table
from mazeladder.worksheets.register.names import NAME_PARTINGS, read_names
from mazeladder.worksheets.settings import (
    KINDS,
    PAPERS,
    PER_PAGE,
    PRINT_LEVELS,
    PrintSettings,
    chooses_new_puzzles,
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
    for flag, file in (
        ("column", "spelling" if options.words is None else "words"),
        ("names-column", "names"),
        ("clues-column", "clues"),
    ):
        if getattr(options, flag.replace("-", "_")) and getattr(options, file) is None:
            raise InputError(tr("--{flag} needs --{file}.", flag=flag, file=file))
    fonts = Fonts(options.font)
    fields, names = _gather_fields(options), []
    if options.names is not None:
        names = read_table(options.names, NAME_PARTINGS, read_names, options, "names-column")
        say(tr("Names: {names}.", names=listed(quoted(name, 100) for name in names)))
        if not (fields.get("only") or fields.get("puzzles")):
            fields["count"] = ""  # The names decide it.
    _check_book_flags(options, fields.get("kind") == "book")
    address = options.source.partition("#")[0]
    public_url = options.public_url or (address if is_public(address) else "")
    booklet = finish(make_booklet(fields, names, public_url))
    write_output([fonts.pdf(booklet.pages, booklet.title)], options.out)
    for warning in booklet.warnings:
        say(tr("Note: {warning}", warning=warning))
    link = whole_link("print", booklet.fields)
    say(tr("To print these again: {link}", link=link) if link else str(_NO_LINK))
    return 0


def _check_book_flags(options: Namespace, is_book: bool) -> None:
    """A book's sections decide much that flags otherwise would."""
    for_sheets = ("count", "level", "per-page", "only", "start", "end", *MAZE_FLAGS)
    for name in for_sheets if is_book else ("sections", "author", "binding"):
        if getattr(options, name) is not None:
            raise InputError(
                tr("--{flag} does not apply to a book. Use --sections.", flag=name)
                if is_book
                else tr("--{flag} is only for a book.", flag=name)
            )


def _gather_fields(options: Namespace) -> dict[str, str]:
    """The fields of the link, if there is one, with the flags on top."""
    flags = {name: getattr(options, name) for name in (*_VALUE_FLAGS, *_SWITCHES, "age")}
    flags |= list_fields(options)
    if options.own is not None:
        flags["own"] = "\n".join(read_table(options.own, (), read_own_table, options))
    if options.spelling is not None:
        flags["spelling"] = "\n".join(
            read_table(options.spelling, WORD_PARTINGS, read_spelling, options)
        )
    if options.clues is not None:
        clues = read_table(options.clues, CLUE_PARTINGS, read_clues, options, "clues-column")
        flags["clues"] = clues_as_text(clues)
    if options.source in KINDS:
        keys = "1" if flags["keys-per-page"] or options.source == "book" else "0"
        if options.own is not None and not flags["count"]:  # Only hers, unless she asks for more.
            flags["count"] = len(flags["own"].splitlines())
        return {"kind": options.source, "keys": keys} | read_fields("print", "", flags)
    if read_link(options.source).tab == "maze":
        raise InputError(tr("To print that one maze, use: mazeladder maze LINK --out FILE.pdf"))
    if read_link(options.source).tab != "print":
        raise InputError(
            tr(
                "Say mazes, ladders, clue-ladders or book, or give a print link, not {source}.",
                source=quoted(options.source),
            )
        )
    changed = [name for name, value in flags.items() if value is not None]
    fields = read_fields("print", options.source, flags)
    if chooses_new_puzzles(read_choice(fields, "kind", KINDS, PrintSettings.kind), changed):
        fields["puzzles"] = ""
    return fields
