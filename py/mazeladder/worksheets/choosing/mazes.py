"""Choosing different mazes of like difficulty. See docs/reference/choosing.md."""

from collections.abc import Iterator
from itertools import count as count_from

from mazeladder.errors import InputError
from mazeladder.jobs import Job, Progress, shown_as
from mazeladder.links.fields import Fields
from mazeladder.maze.levels import MAZE_LEVELS, size_for, tricky_for
from mazeladder.maze.settings import MazeSettings
from mazeladder.messages import plural, tr
from mazeladder.worksheets.choosing.maze_bands import difficulty_of, measure_band
from mazeladder.worksheets.choosing.maze_puzzles import (
    MazePuzzle,
    Recipe,
    check_printable,
    make_puzzle,
    read_name,
)

_PATIENCE = 400  # So many misses in a row mean that hardly any mazes are left.
_MISSES_BEFORE_MORE_SLACK = 25


def choose_mazes(fields: Fields, counts: dict[str, int]) -> Job[list[MazePuzzle]]:
    """So many mazes of each level. Several levels come in order of difficulty."""
    recipes = {level: recipe_for(fields, level) for level in counts}
    kinds = {level: recipe.settings(fields) for level, recipe in recipes.items()}
    check_printable([kinds[level] for level in counts for _ in range(counts[level])])
    chooser = Chooser(sum(counts.values()))
    found = []
    for level, recipe in recipes.items():
        # If the size sets the level, its mazes should be typical ones.
        rank = 0.5 if recipe.size else MAZE_LEVELS[level].rank
        found += yield from chooser.alike(kinds[level], recipe, rank, counts[level])
    return in_order_of_difficulty(found) if len(counts) > 1 else [puzzle for _, puzzle in found]


def recipe_for(fields: Fields, level: str, tallness: float = 1) -> Recipe:
    """A level chooses only what the fields leave open. Ends placed by hand fix the size."""
    base = MazeSettings.from_fields(fields)
    is_sized = any(fields.get(name, "").strip() for name in ("size", "start", "end"))
    recipe = Recipe("" if is_sized else size_for(level, base, tallness))
    if fields.get("tricky", "").strip():
        return recipe
    return recipe._replace(tricky=str(tricky_for(level, recipe.settings(fields)) or ""))


def in_order_of_difficulty(found: list[tuple[int, MazePuzzle]]) -> list[MazePuzzle]:
    return [puzzle for _, puzzle in sorted(found, key=lambda pair: pair[0])]


class Chooser:
    """No two of its mazes have the same number, or the same code."""

    def __init__(self, wanted: int) -> None:
        self.wanted, self.codes = wanted, set[str]()
        self.numbers: Iterator[int] = count_from(1)

    @property
    def progress(self) -> Progress:
        return Progress(tr("Choosing mazes"), len(self.codes) / self.wanted)

    def next_of(self, kind: MazeSettings, recipe: Recipe) -> Job[MazePuzzle]:
        return shown_as(self.progress, make_puzzle(kind, next(self.numbers), recipe))

    def alike(
        self, kind: MazeSettings, recipe: Recipe, rank: float, count: int
    ) -> Job[list[tuple[int, MazePuzzle]]]:
        """Each maze comes after its difficulty."""
        band = yield from shown_as(self.progress, measure_band(kind, rank))
        found: list[tuple[int, MazePuzzle]] = []
        misses = 0
        while len(found) < count:
            if misses == _PATIENCE:
                raise _too_few(len(self.codes), self.wanted)
            puzzle = yield from self.next_of(kind, recipe)
            misses += 1
            if len(puzzle.solution) not in band.lengths or puzzle.maze.code() in self.codes:
                continue
            difficulty = yield from shown_as(self.progress, difficulty_of(puzzle))
            if band.is_near(difficulty, 1 + misses // _MISSES_BEFORE_MORE_SLACK):
                found.append((difficulty, puzzle))
                self.codes.add(puzzle.maze.code())
                misses = 0
        return found


def named_mazes(each_ones_fields: list[Fields], names: list[str]) -> Job[list[MazePuzzle]]:
    """Exactly the mazes that a link names."""
    parts = list(map(read_name, names))
    kinds = [
        recipe.settings(fields) for (_, recipe), fields in zip(parts, each_ones_fields, strict=True)
    ]
    check_printable(kinds)
    puzzles: list[MazePuzzle] = []
    for kind, (number, recipe) in zip(kinds, parts, strict=True):
        progress = Progress(tr("Making mazes"), len(puzzles) / len(parts))
        puzzles.append((yield from shown_as(progress, make_puzzle(kind, number, recipe))))
    return puzzles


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
