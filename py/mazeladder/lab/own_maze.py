"""The end of the course: a maze that the student's own code has made."""

from collections.abc import Sequence

from mazeladder.errors import InputError
from mazeladder.lab.exercises import EXERCISES
from mazeladder.lab.exercises.grids import Pair, Size, pairs_in
from mazeladder.lab.exercises.maze.check import first_flaw, shuffle
from mazeladder.lab.running.meter import MOST_STEPS
from mazeladder.lab.running.student import Program
from mazeladder.lab.trial import Trial
from mazeladder.maze.imported import ImportedMaze
from mazeladder.messages import tr

_PATIENCE = 10  # Code that passed as slow should still get its maze.


def walls_to_remove(program: Program, size: Size, seed: str) -> list[Pair]:
    """This runs the student's code."""
    outcome = Trial(EXERCISES["maze"].check, program).run(
        shuffle(size, seed), _PATIENCE * MOST_STEPS
    )
    if outcome.finding:
        raise InputError(
            tr(
                "Your code did not make a maze of this size. {symptom}",
                symptom=outcome.finding.symptom,
            )
        )
    return pairs_in(outcome.answer)


def as_drawn_maze(size: Size, removed: Sequence[Pair]) -> ImportedMaze:
    """The form that a link can hold: a square for each cell, each wall and each corner."""
    if flaw := first_flaw(size, list(removed)):
        raise InputError(flaw.symptom)
    across, down = 2 * size.cols + 1, 2 * size.rows + 1

    def square(cell: int) -> int:
        row, col = divmod(cell, size.cols)
        return (2 * row + 1) * across + 2 * col + 1

    start, end = square(0) - across, square(size.cells - 1) + across
    is_open = bytearray(across * down)
    for place in (start, end, *map(square, range(size.cells))):
        is_open[place] = True
    for a, b in removed:
        is_open[(square(a) + square(b)) // 2] = True
    return ImportedMaze(across, down, bytes(is_open), start, end)
