"""Mazes and word ladders. Only the names in `__all__` are public."""

from mazeladder.api import draw_maze, find_ladder, make_maze
from mazeladder.errors import InputError

__all__ = ["InputError", "draw_maze", "find_ladder", "make_maze"]
