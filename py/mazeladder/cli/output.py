"""Writing a result to the terminal or to a file."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from mazeladder.errors import InputError, quoted


def write_output(pieces: Iterable[str | bytes], out: str | None) -> None:
    """A file is written whole or not at all."""
    if out is None:
        for piece in pieces:
            sys.stdout.buffer.write(_encode(piece, sys.stdout.encoding))
        return
    # Unlike Path's methods, these do not raise an error for a name that is too long.
    target = Path(os.path.realpath(out))
    # A device or a pipe must be written to, never replaced.
    in_place = os.path.exists(out) and not os.path.isfile(out)  # noqa: PTH110, PTH113
    draft = Path(out) if in_place else target.with_name(f".mazeladder-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(_encode(piece, "utf-8") for piece in pieces)
        if not in_place:
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {quoted(out, 200)}: {error.strerror}.") from None
    finally:
        if not in_place and os.path.lexists(draft):
            draft.unlink()


def _encode(piece: str | bytes, encoding: str) -> bytes:
    if isinstance(piece, bytes):
        return piece
    try:
        return piece.encode(encoding)
    except UnicodeEncodeError:  # A pipe on Windows has no block characters.
        return piece.encode("utf-8", "replace")
