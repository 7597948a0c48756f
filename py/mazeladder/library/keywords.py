"""Turns Python's own kinds of value into the text of fields."""

import logging
import os
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from pathlib import PurePath
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias

from mazeladder.errors import InputError, quoted
from mazeladder.library.arrays import Array, as_bitmap
from mazeladder.local.request import Request
from mazeladder.messages import listed, tr
from mazeladder.words.term import WeekText
from mazeladder.words.word_list import BUNDLED_LISTS

File: TypeAlias = str | os.PathLike[str]
Entries: TypeAlias = File | Iterable[str]  # A list's file, or the list itself.
Term: TypeAlias = Mapping[str, Iterable[str]]  # each week's words
Pair: TypeAlias = tuple[SupportsIndex, SupportsIndex]
Size: TypeAlias = SupportsIndex | Pair | str
Mask: TypeAlias = str | Array

_LISTS = ("words", "spelling", "names", "own")
_RENAMED = {"added_to": "with"}  # Python keeps this word for itself.
_BETWEEN = {"size": "x"}


class Keywords(Request):
    """Give it a function's `locals()`, before it has any but its arguments."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        given = {name: value for name, value in arguments.items() if value is not None}
        super().__init__({_RENAMED.get(name, name): _read(name, given[name]) for name in given})

    def option(self, name: str) -> str:
        keywords = {field: keyword for keyword, field in _RENAMED.items()}
        return keywords.get(name, name).replace("-", "_") + "="

    def with_value(self, option: str, value: str) -> str:
        return f"{option}{value!r}"

    def say(self, message: str, is_doubt: bool = True) -> None:
        logging.getLogger("mazeladder").log(logging.WARNING if is_doubt else logging.INFO, message)


def path_of(file: File) -> str:
    return os.fsdecode(file)


def paths_of(files: File | Iterable[File]) -> list[str]:
    """One file, or several."""
    return [path_of(files)] if isinstance(files, str | os.PathLike) else list(map(path_of, files))


def format_of(file: File, suffixes: Collection[str]) -> str:
    """Which of these its name ends with."""
    suffix = PurePath(file).suffix.lower()
    if suffix not in suffixes:
        name, endings = quoted(path_of(file), 200), listed(suffixes)
        raise InputError(tr("{file} must end with one of: {endings}.", file=name, endings=endings))
    return suffix


def link_of(link: object) -> str:
    if not isinstance(link, str):
        raise TypeError(f"The first argument is text, not {link!r}. Give others by name, as size=.")
    return link


def with_weeks(spelling: Entries | Term | None) -> Entries | None:
    """A term as a link holds it."""
    if not isinstance(spelling, Mapping):
        return spelling
    return [
        str(
            WeekText(
                str(week), words if isinstance(words, str) else "\n".join(_texts("spelling", words))
            )
        )
        for week, words in spelling.items()
    ]


def _read(name: str, value: Any) -> str | list[str] | dict[str, str]:
    if isinstance(value, os.PathLike) and path_of(value) in BUNDLED_LISTS:
        return f"./{path_of(value)}"  # A file, though it has the name of one of our lists.
    if isinstance(value, str | os.PathLike):
        return path_of(value)
    if name in ("mask", "reveal"):
        return as_bitmap(value).pack()
    if name == "clues" and isinstance(value, Mapping):
        return dict(zip(_texts(name, value), _texts(name, value.values()), strict=True))
    if isinstance(value, Mapping):
        raise TypeError(f"{name}= cannot be a dict here. Give a list.")
    if name == "seed" and not isinstance(value, SupportsFloat | SupportsIndex | date):
        raise TypeError(f"seed= is text or a number, not {value!r}.")
    if name in _LISTS:
        return _texts(name, value)
    if isinstance(value, date):
        return date.isoformat(value)  # A datetime's time is left out.
    if isinstance(value, Iterable):
        return _BETWEEN.get(name, ",").join(map(str, value))
    return str(value)


def _texts(name: str, values: Any) -> list[str]:
    texts = list(values)
    for text in texts:
        if not isinstance(text, str):
            raise InputError(
                tr("{name} must hold only text, not {text}.", name=quoted(name), text=repr(text))
            )
    return texts
