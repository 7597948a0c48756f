"""The worksheets that a request asks for."""

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import finish
from mazeladder.links.addresses import is_public
from mazeladder.links.fields import read_choice
from mazeladder.links.link import read_fields, read_link
from mazeladder.links.versions import NEEDS
from mazeladder.local.lists import list_fields, read_list
from mazeladder.local.maze_files import SHAPING_FIELDS
from mazeladder.local.request import Request
from mazeladder.messages import listed, tr
from mazeladder.words.clues import CLUE_PARTINGS, clues_as_text, read_clues
from mazeladder.words.reading import WORD_PARTINGS
from mazeladder.words.term import read_spelling
from mazeladder.worksheets.booklet import Booklet, make_booklet
from mazeladder.worksheets.own_ladders import read_own_table
from mazeladder.worksheets.register.names import NAME_PARTINGS, checked_names, read_names
from mazeladder.worksheets.settings import (
    KINDS,
    PrintSettings,
    chooses_new_puzzles,
    fields_of_other_kinds,
)

_LISTS = ("words", "with", "own", "spelling", "clues")  # They must be read before they are fields.


def booklet_for(source: str, request: Request) -> Booklet:
    """`source` is a kind of sheet, or a print link."""
    _check_columns(request)
    fields, names = _gather_fields(source, request), []
    if request["names"] is not None:
        names = checked_names(
            read_list(request, "names", NAME_PARTINGS, read_names, "names-column")
        )
        shown = listed(quoted(name, 100) for name in names)
        request.say(tr("Names: {names}.", names=shown), is_doubt=False)
        if not (fields.get("only") or fields.get("puzzles")):
            fields["count"] = ""  # The names decide it.
    _check_book_options(request, fields.get("kind") == "book")
    _note_other_kinds(request, read_choice(fields, "kind", KINDS, PrintSettings.kind))
    address = source.partition("#")[0]
    public_url = request["public-url"] or (address if is_public(address) else "")
    return finish(make_booklet(fields, names, public_url))


def _check_columns(request: Request) -> None:
    for column, file in (
        ("column", "words" if isinstance(request["words"], str) else "spelling"),
        ("names-column", "names"),
        ("clues-column", "clues"),
    ):
        if request[column] and not isinstance(request[file], str):
            option, other = request.option(column), request.option(file)
            raise InputError(tr("{option} needs {other} with a file.", option=option, other=other))


def _check_book_options(request: Request, is_book: bool) -> None:
    """A book's sections decide much that options otherwise would."""
    for_sheets = ("count", "level", "per-page", "only", "start", "end", "drawn", *SHAPING_FIELDS)
    for name in for_sheets if is_book else ("sections", "author", "binding"):
        if request[name] is not None:
            option, other = request.option(name), request.option("sections")
            raise InputError(
                tr("{option} does not apply to a book. Use {other}.", option=option, other=other)
                if is_book
                else tr("{option} is only for a book.", option=option)
            )


def _note_other_kinds(request: Request, kind: str) -> None:
    """They are not refused, since the first release took them."""
    for name in fields_of_other_kinds(kind):
        if request[name] is not None:
            option = request.option(name)
            request.say(
                tr(
                    "{option} does not apply to {kind}, so it is ignored.",
                    option=option,
                    kind=quoted(kind),
                )
            )


def _gather_fields(source: str, request: Request) -> dict[str, str]:
    """The fields of the link, if there is one, with the options on top."""
    given = {name: request[name] for name in NEEDS["print"] if name not in _LISTS}
    given |= list_fields(request)
    if request["own"] is not None:
        given["own"] = "\n".join(read_list(request, "own", (), read_own_table))
    if request["spelling"] is not None:
        given["spelling"] = "\n".join(read_list(request, "spelling", WORD_PARTINGS, read_spelling))
    if request["clues"] is not None:
        clues = read_list(request, "clues", CLUE_PARTINGS, read_clues, "clues-column")
        given["clues"] = clues_as_text(clues)
    if source in KINDS:
        keys = "1" if given["keys-per-page"] or source == "book" else "0"
        if request["own"] is not None and not given["count"]:  # Only hers, unless she asks.
            given["count"] = len(given["own"].splitlines())
        return {"kind": source, "keys": keys} | read_fields("print", "", given)
    if read_link(source).tab != "print":
        raise InputError(
            tr(
                "Say mazes, ladders, clue-ladders or book, or give a print link, not {source}.",
                source=quoted(source),
            )
        )
    changed = [name for name, value in given.items() if value is not None]
    fields = read_fields("print", source, given)
    if chooses_new_puzzles(read_choice(fields, "kind", KINDS, PrintSettings.kind), changed):
        fields["puzzles"] = ""
    return fields
