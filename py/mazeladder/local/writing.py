"""Writing a file whole or not at all."""

import os
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from mazeladder.errors import InputError, quoted
from mazeladder.messages import tr


def write_file(pieces: Iterable[bytes], out: str) -> None:
    # A device or a pipe must be written to, never replaced.
    # Unlike Path's methods, these do not raise an error for a name that is too long.
    is_device = os.path.exists(out) and not os.path.isfile(out)  # noqa: PTH110, PTH113
    try:
        with (
            nullcontext(Path(out)) if is_device else _draft_of(out) as path,
            path.open("wb") as file,
        ):
            file.writelines(pieces)
    except OSError as error:
        raise InputError(
            tr("Cannot write {out}: {reason}.", out=quoted(out, 200), reason=error.strerror)
        ) from None


@contextmanager
def _draft_of(out: str) -> Iterator[Path]:
    """A file beside `out`, which takes its place if all goes well, and otherwise goes."""
    target = Path(os.path.realpath(out))
    draft = target.with_name(f".mazeladder-{os.getpid()}-{threading.get_ident()}.part")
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
    if threading.current_thread() is not threading.main_thread():
        endings = []  # No other thread may set a handler.
    for ending in endings:
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for ending in endings:
            signal.signal(ending, signal.SIG_DFL)
