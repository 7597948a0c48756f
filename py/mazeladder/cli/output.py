"""Writing a result to the terminal or to a file, and messages to standard error."""

import os
import sys
from collections.abc import Iterable
from typing import TextIO

from mazeladder.errors import InputError
from mazeladder.files import STANDARD_STREAM
from mazeladder.local.writing import write_file
from mazeladder.messages import tr


def write_output(pieces: Iterable[str | bytes], out: str | None = None) -> None:
    """A file is written whole or not at all."""
    if out is None or out == STANDARD_STREAM:
        _write_standard_output(pieces)
    else:
        write_file((_encode(piece, "utf-8") for piece in pieces), out)


def say(message: str) -> None:
    """A message that nobody can read changes neither the result nor the exit status."""
    try:
        if sys.stderr:
            print(message, file=sys.stderr)
    except OSError:
        _abandon(sys.stderr)


def _write_standard_output(pieces: Iterable[str | bytes]) -> None:
    if not sys.stdout:
        raise InputError(tr("Cannot write the result: standard output is closed."))
    try:
        sys.stdout.buffer.writelines(_encode(piece, sys.stdout.encoding) for piece in pieces)
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` has all it wants.
            raise InputError(
                tr("Cannot write the result: {reason}.", reason=error.strerror)
            ) from None


def _abandon(stream: TextIO) -> None:
    """Or Python would try what is left once more as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _encode(piece: str | bytes, encoding: str) -> bytes:
    if isinstance(piece, bytes):
        return piece
    try:
        return piece.encode(encoding)
    except UnicodeEncodeError:  # A pipe on Windows has no block characters.
        return piece.encode("utf-8", "replace")
