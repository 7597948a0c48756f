"""Choosing different mazes of like difficulty. See docs/reference/choosing.md."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count as count_from
from math import ceil, sqrt
from typing import NamedTuple, TypeVar

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job, Progress
from mazeladder.limits import (
    LONGEST_SEED,
    MOST_CELLS_A_PRINT_JOB,
    MOST_MOVES_A_PRINTED_MAZE,
    MOST_PRINTED_CELLS,
)
from mazeladder.links.fields import Fields
from mazeladder.links.seeds import normalise_seed
from mazeladder.maze.generators import ALGORITHMS
from mazeladder.maze.making import build_maze, solve_maze, steps_to_make
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.shapes.reshaping import frame_of_area
from mazeladder.messages import plural, tr

Result = TypeVar("Result")

SPREAD = 1.25  # the most that a set's longest solution may be, over its shortest

_ROWS = {"easy": 10, "medium": 15, "hard": 20}
_MASK_GROWTH = 1.4  # A mask takes away about half of the cells.
_SAMPLE, _SMALL_SAMPLE, _BIG_MAZE = 36, 12, 2_500
_SAMPLE_STEPS = 4_000_000  # A slow algorithm gets a sample of one maze a level.
_PATIENCE = 400  # So many misses in a row mean that hardly any mazes are left.


class MazePuzzle(NamedTuple):
    name: str  # in a link: its number, as in "7", and perhaps its size, as in "7_15x15"
    settings: MazeSettings
    maze: Maze
    solution: list[int]


def choose_mazes(fields: Fields, counts: dict[str, int]) -> Job[list[MazePuzzle]]:
    """So many mazes of each level. Several levels come in order of solution length."""
    base = MazeSettings.from_fields(fields)
    is_sized = bool(fields.get("size", "").strip())
    sizes = {level: "" if is_sized else _size_for(level, base) for level in counts}
    kinds = {level: _resized(fields, size) for level, size in sizes.items()}
    check_printable([kinds[level] for level in counts for _ in range(counts[level])])
    chosen: dict[str, MazePuzzle] = {}  # by code
    numbers, wanted, goal = count_from(1), sum(counts.values()), 0
    for level, kind in kinds.items():
        # If the size sets the level, its mazes should be typical ones.
        band = yield from measure_band(kind, level if is_sized else "medium")
        goal, misses = goal + counts[level], 0
        while len(chosen) < goal:
            if misses == _PATIENCE:
                raise _too_few(len(chosen), wanted)
            progress = Progress(tr("Choosing mazes"), len(chosen) / wanted)
            puzzle = yield from _shown_as(progress, _make(kind, next(numbers), sizes[level]))
            misses += 1
            if len(puzzle.solution) in band and (code := puzzle.maze.code()) not in chosen:
                chosen[code], misses = puzzle, 0
    puzzles = list(chosen.values())
    return sorted(puzzles, key=lambda puzzle: len(puzzle.solution)) if len(counts) > 1 else puzzles


def named_mazes(fields: Fields, names: list[str]) -> Job[list[MazePuzzle]]:
    """Exactly the mazes that a link names."""
    parts = list(map(_read_name, names))
    kinds = {size: _resized(fields, size) for size in dict.fromkeys(size for _, size in parts)}
    check_printable([kinds[size] for _, size in parts])
    puzzles = []
    for done, (number, size) in enumerate(parts):
        progress = Progress(tr("Making mazes"), done / len(parts))
        puzzles.append((yield from _shown_as(progress, _make(kinds[size], number, size))))
    return puzzles


def measure_band(kind: MazeSettings, level: str) -> Job[range]:
    """The solution lengths that count as this level, for mazes of this kind, whatever the seed."""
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
    usual = _SMALL_SAMPLE if kind.cell_count > _BIG_MAZE else _SAMPLE
    sample = usual if usual * steps <= _SAMPLE_STEPS else 3
    lengths = []
    for number in range(1, sample + 1):
        making = _make(replace(kind, seed="sample"), number, "")
        puzzle = yield from _shown_as(Progress(tr("Measuring mazes"), number / sample), making)
        lengths.append(len(puzzle.solution))
    first = list(_ROWS).index(level) * sample // 3
    third = sorted(lengths)[first : first + sample // 3]
    if len(third) == 1:
        shortest = ceil(third[0] / sqrt(SPREAD))
        return range(shortest, int(shortest * SPREAD) + 1)
    # The fullest band wastes the fewest mazes.
    return max(_bands_within(third), key=lambda band: sum(length in band for length in third))


def _bands_within(lengths: list[int]) -> Iterator[range]:
    for shortest in lengths:
        yield range(shortest, min(int(shortest * SPREAD), lengths[-1]) + 1)


def _size_for(level: str, base: MazeSettings) -> str:
    """A size that is about as wide as it is high, or that has its mask's proportions."""
    rows = _ROWS[level] * (_MASK_GROWTH if base.mask else 1)
    return frame_of_area(base.shape, rows * rows, base.mask).size


def _resized(fields: Fields, size: str) -> MazeSettings:
    return MazeSettings.from_fields({**fields, "size": size} if size else fields)


def _make(kind: MazeSettings, number: int, size: str) -> Job[MazePuzzle]:
    """Maze 7 has the seed SEED-7, and maze 0 has the seed itself."""
    ending = f"-{number}" if number else ""
    settings = replace(kind, seed=normalise_seed(kind.seed[: LONGEST_SEED - len(ending)] + ending))
    maze = yield from build_maze(settings)
    solution = yield from solve_maze(maze)
    if not solution:
        raise InputError(tr("This maze has no way through, so it cannot be a puzzle."))
    return MazePuzzle(f"{number}_{size}" if size else str(number), settings, maze, solution)


def _read_name(name: str) -> tuple[int, str]:
    match = re.fullmatch(r"([0-9]{1,9})(?:_([0-9x]+))?", name)
    if not match:
        raise InputError(
            tr("This link is damaged: {name} does not name a maze.", name=quoted(name)), "puzzles"
        )
    return int(match[1]), match[2] or ""


def _shown_as(progress: Progress, job: Job[Result]) -> Job[Result]:
    """A small part of a long job, which reports the progress of the whole."""
    while True:
        yield progress
        try:
            next(job)
        except StopIteration as stop:
            result: Result = stop.value
            return result


def check_printable(kinds: list[MazeSettings]) -> None:
    """Refuses a job that is too large, before any maze is made."""
    cells = [kind.cell_count for kind in kinds]
    if max(cells) > MOST_PRINTED_CELLS:
        raise InputError(
            plural(
                "That maze is too big to print. The limit is {count:,} cell.",
                "That maze is too big to print. The limit is {count:,} cells.",
                MOST_PRINTED_CELLS,
            ),
            "size",
        )
    if sum(cells) > MOST_CELLS_A_PRINT_JOB:
        raise InputError(
            plural(
                "These mazes have {count:,} cell in all, and the limit for printing is {limit:,}. "
                "Ask for fewer mazes, or smaller ones.",
                "These mazes have {count:,} cells in all, and the limit for printing is "
                "{limit:,}. Ask for fewer mazes, or smaller ones.",
                sum(cells),
                limit=MOST_CELLS_A_PRINT_JOB,
            ),
            "count",
        )


def _too_few(found: int, wanted: int) -> InputError:
    return InputError(
        plural(
            "We could find only {count:,} different maze of this size and level, not {wanted}. "
            "Ask for fewer, or make them bigger.",
            "We could find only {count:,} different mazes of this size and level, not {wanted}. "
            "Ask for fewer, or make them bigger.",
            found,
            wanted=wanted,
        ),
        "count",
    )
