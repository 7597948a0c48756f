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
    if (package / "data").is_dir():
        return package / "data" / name
    return package.parents[1] / ("build" if name.startswith("languages/") else "") / name


def read_user_file(path: str, has_name: bool = True) -> bytes:
    """The bytes of a user's file. The path of one that the page sent means nothing to the user."""
    file_name = tr("standard input") if path == STANDARD_STREAM else quoted(path, 200)
    try:
        with _standard_input() if path == STANDARD_STREAM else Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        if has_name:
            message = tr("Cannot read {file}: {reason}.", file=file_name, reason=reason)
        else:
            message = tr("That file cannot be read: {reason}.", reason=reason)
        raise InputError(message) from None
    if len(data) > LARGEST_FILE:
        limit = LARGEST_FILE // 1_000_000
        if has_name:
            raise InputError(
                tr("{file} is too large. The limit is {limit} MB.", file=file_name, limit=limit)
            )
        raise InputError(tr("That file is too large. The limit is {limit} MB.", limit=limit))
    return data


def _standard_input() -> AbstractContextManager[BinaryIO]:
    if not sys.stdin:
        raise ValueError(tr("it is closed"))
    return nullcontext(sys.stdin.buffer)
