"""Mazes and word ladders. Only the names in `__all__` are public.

>>> maze = Maze.make(size=(20, 15), seed="apple")
>>> maze.save("maze.png")
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeladder.errors import InputError

__all__ = [
    "DisjointSets",
    "InputError",
    "Ladder",
    "Maze",
    "Puzzle",
    "Step",
    "Verdict",
    "Worksheets",
    "check_code",
    "check_files",
    "draw_maze",
    "find_ladder",
    "make_maze",
    "shortest_path",
]
_MODULES = {
    "checking": ("Verdict", "check_code", "check_files"),
    "graphs": ("DisjointSets", "shortest_path"),
    "ladders": ("Ladder", "Puzzle"),
    "maze": ("Maze",),
    "plain": ("draw_maze", "find_ladder", "make_maze"),
    "steps": ("Step",),
    "worksheets": ("Worksheets",),
}

if TYPE_CHECKING:
    from mazeladder.library.checking import Verdict, check_code, check_files
    from mazeladder.library.graphs import DisjointSets, shortest_path
    from mazeladder.library.ladders import Ladder, Puzzle
    from mazeladder.library.maze import Maze
    from mazeladder.library.plain import draw_maze, find_ladder, make_maze
    from mazeladder.library.steps import Step
    from mazeladder.library.worksheets import Worksheets
else:  # A type checker that saw this function would accept any name.

    def __getattr__(name: str) -> object:
        # Imported late, so that the page can start without the parts that it does not need yet.
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"mazeladder.library.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
