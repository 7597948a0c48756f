"""The one error that a user can cause, and the remark that falls short of one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mazeladder.messages import Lazy, tr


class InputError(ValueError):
    """Something a user gave is wrong. The text is the message that they see."""

    def __init__(self, message: str | Lazy, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field  # The page shows the message beside this field's control.
        self.suggestion = ""  # a value for that field which may mend it


class UnknownWordError(InputError):
    """An end of a ladder is not in the word list."""


class Remark(NamedTuple):
    """Says what was guessed or left out in reading a file."""

    sentence: str
    field: str = ""  # the choice that would decide otherwise


@contextmanager
def about_field(field: str) -> Iterator[None]:
    """Whatever is refused inside is the fault of this field."""
    try:
        yield
    except InputError as error:
        error.field = field
        raise


def quoted(text: str, most: int = 40) -> str:
    """A user's text, made safe to put in a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:most])
    return tr("“{text}”", text=shown + "…" if len(text) > most else shown)
