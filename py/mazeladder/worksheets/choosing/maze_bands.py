"""Which mazes count as one level's. See docs/reference/choosing.md."""

from dataclasses import replace
from math import ceil, sqrt
from typing import NamedTuple

from mazeladder.errors import InputError
from mazeladder.jobs import Job
from mazeladder.limits import MOST_MOVES_A_PRINTED_MAZE
from mazeladder.maze.difficulty.judge import judge
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import steps_to_make
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import plural
from mazeladder.worksheets.choosing.maze_puzzles import MazePuzzle, Recipe, make_puzzle

SPREAD = 1.25  # the most that a set's longest solution may be, over its shortest
_NEAR = 0.2  # A difficulty may be this share above or below the level's own.
_SAMPLE, _SMALL_SAMPLE, _LEAST_SAMPLE, _BIG_MAZE = 36, 12, 3, 2_500
_SAMPLE_STEPS = 4_000_000


class Band(NamedTuple):
    lengths: range  # of solutions
    difficulty: int

    def is_near(self, difficulty: int, slack: int = 1) -> bool:
        low, high = sorted((difficulty, self.difficulty))
        return high <= low * (1 + _NEAR * slack)


def difficulty_of(puzzle: MazePuzzle) -> Job[int]:
    return (yield from judge(puzzle.maze)).entered


def measure_band(kind: MazeSettings, rank: float) -> Job[Band]:
    """Round the maze that this share of its kind are easier than, whatever the seed."""
    steps = yield from steps_to_make(kind)
    if steps > MOST_MOVES_A_PRINTED_MAZE:
        algorithm = ALGORITHMS[kind.algo].label
        raise InputError(
            plural(
                "{algorithm} wanders for too long on this grid. The limit for printing is about "
                "{count:,} move a maze. Make it smaller, or choose another way to make it.",
                "{algorithm} wanders for too long on this grid. The limit for printing is about "
                "{count:,} moves a maze. Make it smaller, or choose another way to make it.",
                MOST_MOVES_A_PRINTED_MAZE,
                algorithm=algorithm,
            ),
            "algo",
        )
    count = _SMALL_SAMPLE if kind.cell_count > _BIG_MAZE or kind.tricky else _SAMPLE
    if count * steps > _SAMPLE_STEPS or kind.tricky > 1 or kind.reveal:  # Slow, or all much alike.
        count = _LEAST_SAMPLE
    sample = []
    for number in range(1, count + 1):
        puzzle = yield from make_puzzle(replace(kind, seed="sample"), number, Recipe())
        sample.append(((yield from difficulty_of(puzzle)), len(puzzle.solution)))
    band = Band(range(0), sorted(sample)[int(rank * count)][0])
    lengths = sorted(length for difficulty, length in sample if band.is_near(difficulty))
    shortest = ceil(lengths[len(lengths) // 2] / sqrt(SPREAD))
    return band._replace(lengths=range(shortest, int(shortest * SPREAD) + 1))
