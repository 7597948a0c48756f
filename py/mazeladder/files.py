"""Finding our own files, and reading a user's."""

import sys
from pathlib import Path

from mazeladder.errors import InputError, quoted
from mazeladder.limits import LARGEST_FILE


def bundled(name: str) -> Path:
    """Where "wordlists" or "site" is: in the browser, in a wheel, or in a checkout."""
    if sys.platform == "emscripten":
        return Path("/data", name)
    package = Path(__file__).parent
    return package / "data" / name if (package / "data").is_dir() else package.parents[1] / name


def read_user_file(path: str, called: str = "") -> bytes:
    """The bytes of a user's file. Messages name its path, unless it is `called` something."""
    called = called or quoted(path, 200)
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {called}: {reason}.") from None
    if len(data) > LARGEST_FILE:
        raise InputError(f"{called} is too large. The limit is {LARGEST_FILE // 1_000_000} MB.")
    return data
