"""Braiding."""

from mazeladder.chance import Chance
from mazeladder.maze.maze import Maze, Steps


def braid(maze: Maze, chance: Chance, percent: int) -> Steps:
    raise NotImplementedError
