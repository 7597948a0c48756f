"""Finding our own files, and reading a user's."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LARGEST_FILE
from mazeladder.messages import tr

STANDARD_STREAM = "-"


def bundled(name: str) -> Path:
    """Where "wordlists" or "site" is: in the browser, in a wheel, or in a checkout."""
    if sys.platform == "emscripten":
        return Path("/data", name)
    package = Path(__file__).parent
    return package / "data" / name if (package / "data").is_dir() else package.parents[1] / name


def read_user_file(path: str, called: str = "") -> bytes:
    """The bytes of a user's file. Messages name its path, unless it is `called` something."""
    called = called or (tr("standard input") if path == STANDARD_STREAM else quoted(path, 200))
    try:
        with _standard_input() if path == STANDARD_STREAM else Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            tr("Cannot read {called}: {reason}.", called=called, reason=reason)
        ) from None
    if len(data) > LARGEST_FILE:
        raise InputError(
            tr(
                "{called} is too large. The limit is {limit} MB.",
                called=called,
                limit=LARGEST_FILE // 1000000,
            )
        )
    return data


def _standard_input() -> AbstractContextManager[BinaryIO]:
    if not sys.stdin:
        raise ValueError(tr("it is closed"))
    return nullcontext(sys.stdin.buffer)
