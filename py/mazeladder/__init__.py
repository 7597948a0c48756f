"""Mazes and word ladders. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeladder.errors import InputError

if TYPE_CHECKING:
    from mazeladder.library.plain import draw_maze, find_ladder, make_maze

__all__ = ["InputError", "draw_maze", "find_ladder", "make_maze"]


def __getattr__(name: str) -> object:
    # Imported late, so that the page can start without the parts that it does not need yet.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("mazeladder.library.plain"), name)
