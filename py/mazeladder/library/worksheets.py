"""Worksheets and books, as `mazeladder print` makes them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self, SupportsIndex

from mazeladder.library.keywords import (
    Entries,
    File,
    Keywords,
    Mask,
    Size,
    Term,
    format_of,
    link_of,
    path_of,
    paths_of,
    with_weeks,
)
from mazeladder.links.link import whole_link
from mazeladder.local.fonts import Fonts
from mazeladder.local.sheets import booklet_for
from mazeladder.local.writing import write_file
from mazeladder.paper.svg import page_as_svg
from mazeladder.worksheets.booklet import Booklet


@dataclass(frozen=True)
class Worksheets:
    """Pages that are ready to save. Get them from `make`."""

    page_count: int
    link: str | None  # It gives the same sheets again, without the names. None if it is too long.
    _booklet: Booklet = field(repr=False)

    @classmethod
    def make(
        cls,
        kind: str = "mazes",
        *,
        count: SupportsIndex | None = None,
        level: str | None = None,
        seed: str | SupportsIndex | None = None,
        names: Entries | None = None,
        keys: bool | None = None,
        per_page: SupportsIndex | None = None,
        keys_per_page: SupportsIndex | None = None,
        paper: str | None = None,
        title: str | None = None,
        instruction: str | None = None,
        lang: str | None = None,
        name_lines: bool | None = None,
        qr: bool | None = None,
        public_url: str | None = None,
        only: str | SupportsIndex | None = None,
        puzzles: Iterable[str] | None = None,
        # Mazes
        size: Size | None = None,
        shape: str | None = None,
        algo: str | None = None,
        braid: SupportsIndex | None = None,
        tricky: SupportsIndex | None = None,
        weave: SupportsIndex | None = None,
        mask: Mask | None = None,
        reveal: Mask | None = None,
        ends: str | None = None,
        start: SupportsIndex | None = None,
        end: SupportsIndex | None = None,
        drawn: str | None = None,
        look: str | None = None,
        thickness: str | None = None,
        theme: str | None = None,
        codes: bool | None = None,
        # A book
        sections: Iterable[str] | None = None,
        author: str | None = None,
        binding: SupportsIndex | None = None,
        # Ladders
        age: SupportsIndex | None = None,
        length: SupportsIndex | None = None,
        words: Entries | None = None,
        added_to: str | None = None,
        spelling: Entries | Term | None = None,
        week: str | SupportsIndex | None = None,
        learn: bool | None = None,
        own: Entries | None = None,
        clues: File | Mapping[str, str] | None = None,
        mark: bool | None = None,
        rungs: bool | None = None,
        bank: bool | None = None,
        # How files are read
        column: str | SupportsIndex | None = None,
        names_column: str | SupportsIndex | None = None,
        clues_column: str | None = None,
        encoding: str | None = None,
        excel_tab: str | None = None,
    ) -> Self:
        """`kind` is "mazes", "ladders", "clue-ladders" or "book", or else a print link.

        The keywords are the command's flags. Each list is a file, or the entries themselves.
        A term's `spelling` may also be a dict of each week's words.
        """
        request = Keywords(locals() | {"kind": None, "spelling": with_weeks(spelling)})
        booklet = booklet_for(link_of(kind), request)
        for warning in booklet.warnings:
            request.say(warning)
        return cls(len(booklet.pages), whole_link("print", booklet.fields), booklet)

    def save(self, path: File, *, fonts: File | Iterable[File] = ()) -> None:
        """Writes a .pdf file. `fonts` are for scripts other than Latin and Cyrillic."""
        format_of(path, [".pdf"])
        pdf = Fonts(paths_of(fonts), "fonts=").pdf(self._booklet.pages, self._booklet.title)
        write_file([pdf], path_of(path))

    def _repr_svg_(self) -> str:
        return page_as_svg(self._booklet.pages[0])
