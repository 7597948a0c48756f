"""Our own clues, and the titles of pairs of related words. Both are model-written."""

from functools import cache

from mazeladder.on_demand import page_file

BLANK = "___"


@cache
def our_clues() -> dict[str, str]:
    return _entries("clues")


@cache
def titled_pairs() -> dict[tuple[str, ...], str]:
    """Each title, by its ladder's first and last words."""
    return {tuple(ends.split()): title for ends, title in _entries("pairs").items()}


def filled_in(clue: str, word: str) -> str:
    """A clue as it reads once its answer is known."""
    return clue.replace(BLANK, word.capitalize() if clue.startswith(BLANK) else word)


def _entries(name: str) -> dict[str, str]:
    lines = page_file(f"wordlists/{name}.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ", 1) for line in lines if not line.startswith("#"))
