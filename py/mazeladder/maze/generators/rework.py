"""Reworking a perfect maze so that it misleads."""

from typing import NamedTuple

from mazeladder.chance import Chance
from mazeladder.maze.difficulty.swaps import Swaps
from mazeladder.maze.maze import Maze, Steps
from mazeladder.messages import Lazy


class Trickiness(NamedTuple):
    label: Lazy
    tries_a_cell: int = 0
    solution_percent: int = 0  # of all the cells
    daring: int = 0  # the most that a swap may lose at first, to get out of a rut


# Links name these by number, so they can never change.
TRICKINESS = (
    Trickiness(Lazy("Plain")),
    Trickiness(Lazy("A little tricky"), 1, 22),
    Trickiness(Lazy("Tricky"), 6, 28),
    Trickiness(Lazy("Very tricky"), 32, 37, 150),
)


def rework(maze: Maze, chance: Chance, how: Trickiness) -> Steps:
    """Swap passages, and keep what fools model solvers."""
    swaps = Swaps(maze, how.solution_percent)
    walls = [wall for wall, standing in enumerate(maze.standing) if standing]
    tries = how.tries_a_cell * len(maze.grid.cells) if walls else 0
    for left in range(tries, 0, -1):
        index, before = chance.below(len(walls)), swaps.score
        opened, least_gain = walls[index], 1 - how.daring * left // tries
        # One wall falls and one on its loop goes up, so the maze stays perfect.
        built = swaps.try_opening(opened, chance, least_gain)
        if built is None:
            yield "undo", opened
        else:
            maze.remove(opened)
            maze.build(built)
            walls[index] = built
            yield "swap", opened, built, swaps.score > before
