"""One maze of a set, and the name by which a link keeps it."""

import re
from dataclasses import replace
from typing import NamedTuple

from mazeladder.errors import InputError, quoted
from mazeladder.jobs import Job
from mazeladder.limits import LONGEST_SEED, MOST_CELLS_A_PRINT_JOB, MOST_PRINTED_CELLS
from mazeladder.links.fields import Fields, without_empty
from mazeladder.links.seeds import normalise_seed
from mazeladder.maze.making import build_maze, solve_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import plural, tr

# Tricky mazes are slow to make, and a new title should not make them all again.
_reworked: dict[MazeSettings, Maze] = {}


class Recipe(NamedTuple):
    """What a level has chosen, which the set's own fields do not say."""

    size: str = ""
    tricky: str = ""

    def settings(self, fields: Fields) -> MazeSettings:
        return MazeSettings.from_fields({**fields, **without_empty(self._asdict())})

    def name(self, number: int) -> str:
        """Such as "7", "7_15x15" or "7_15x15_t1"."""
        return "_".join(filter(None, (str(number), self.size, self.tricky and f"t{self.tricky}")))


class MazePuzzle(NamedTuple):
    name: str
    settings: MazeSettings
    maze: Maze
    solution: list[int]


def read_name(name: str) -> tuple[int, Recipe]:
    match = re.fullmatch(r"([0-9]{1,9})(?:_([0-9x]+))?(?:_t([1-3]))?", name)
    if not match:
        raise InputError(
            tr("This link is damaged: {name} does not name a maze.", name=quoted(name)), "puzzles"
        )
    return int(match[1]), Recipe(match[2] or "", match[3] or "")


def make_puzzle(kind: MazeSettings, number: int, recipe: Recipe) -> Job[MazePuzzle]:
    """Maze 7 has the seed SEED-7, and maze 0 has the seed itself."""
    ending = f"-{number}" if number else ""
    settings = replace(kind, seed=normalise_seed(kind.seed[: LONGEST_SEED - len(ending)] + ending))
    maze = _reworked.get(settings) or (yield from build_maze(settings))
    if settings.tricky:
        _reworked[settings] = maze
        while sum(each.grid.places for each in _reworked.values()) > MOST_CELLS_A_PRINT_JOB:
            del _reworked[next(iter(_reworked))]
    solution = yield from solve_maze(maze)
    if not solution:
        raise InputError(tr("This maze has no way through, so it cannot be a puzzle."))
    return MazePuzzle(recipe.name(number), settings, maze, solution)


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
