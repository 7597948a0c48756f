"""Writing a result to the terminal or to a file, and messages to standard error."""

import os
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TextIO

from mazeladder.errors import InputError, quoted
from mazeladder.files import STANDARD_STREAM
from mazeladder.messages import tr


def write_output(pieces: Iterable[str | bytes], out: str | None = None) -> None:
    """A file is written whole or not at all."""
    if out is None or out == STANDARD_STREAM:
        return _write_standard_output(pieces)
    encoded = (_encode(piece, "utf-8") for piece in pieces)
    # A device or a pipe must be written to, never replaced.
    # Unlike Path's methods, these do not raise an error for a name that is too long.
    is_device = os.path.exists(out) and not os.path.isfile(out)  # noqa: PTH110, PTH113
    try:
        with (
            nullcontext(Path(out)) if is_device else _draft_of(out) as path,
            path.open("wb") as file,
        ):
            file.writelines(encoded)
    except OSError as error:
        raise InputError(
            tr("Cannot write {out}: {reason}.", out=quoted(out, 200), reason=error.strerror)
        ) from None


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


@contextmanager
def _draft_of(out: str) -> Iterator[Path]:
    """A file beside `out`, which takes its place if all goes well, and otherwise goes."""
    target = Path(os.path.realpath(out))
    draft = target.with_name(f".mazeladder-{os.getpid()}.part")
    with tidy_endings():
        try:
            is_old = os.path.exists(target)  # noqa: PTH110
            draft.touch(0o600 if is_old else 0o666)
            yield draft
            if is_old:
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            if os.path.lexists(draft):
                draft.unlink()


@contextmanager
def tidy_endings() -> Iterator[None]:
    """These signals would end the program on the spot, with no chance to tidy up."""
    known = (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name))
    endings = [ending for ending in known if signal.getsignal(ending) == signal.SIG_DFL]
    for ending in endings:
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for ending in endings:
            signal.signal(ending, signal.SIG_DFL)


def _encode(piece: str | bytes, encoding: str) -> bytes:
    if isinstance(piece, bytes):
        return piece
    try:
        return piece.encode(encoding)
    except UnicodeEncodeError:  # A pipe on Windows has no block characters.
        return piece.encode("utf-8", "replace")
