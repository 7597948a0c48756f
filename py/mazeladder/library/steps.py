"""What an algorithm does, one step at a time, in terms of cells."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from mazeladder.chance import Chance
from mazeladder.jobs import finish
from mazeladder.maze.ends import move_ends_apart
from mazeladder.maze.generators.braid import braid
from mazeladder.maze.generators.rework import TRICKINESS, rework
from mazeladder.maze.generators.weave import weave_in
from mazeladder.maze.making import chosen_algorithm, walled_maze
from mazeladder.maze.maze import Maze
from mazeladder.maze.settings import MazeSettings
from mazeladder.maze.solvers import SOLVERS

Action: TypeAlias = Literal["open", "close", "keep", "visit", "add", "back", "fill", "path"]

# An algorithm's own words for what it does, which may change, and ours, which may not.
_TO_A_WALL: dict[str, Action] = dict.fromkeys(("keep", "skip", "undo"), "keep")
_TO_A_CELL: dict[str, Action] = {
    **dict.fromkeys(("visit", "begin", "set_off", "walk", "hunt", "newest", "any"), "visit"),
    **dict.fromkeys(("add", "spot"), "add"),
    **dict.fromkeys(("back", "stuck"), "back"),
    "fill": "fill",
}


class Step(NamedTuple):
    """`open`, `close` and `keep` have the two cells of a wall, and `path` has all of its own.

    `visit`, `add` (to those that wait), `back` (out of it) and `fill` have one cell.
    """

    action: Action
    cells: tuple[int, ...]


class _WatchedWalls(bytearray):
    """Notes each change, so that no generator has to report them all."""

    def __init__(self, standing: bytearray) -> None:
        super().__init__(standing)
        self.changes: list[tuple[int, Action]] = []

    def __setitem__(self, place: Any, value: Any) -> None:
        walls = range(len(self))[place] if isinstance(place, slice) else [place]
        before = [self[wall] for wall in walls]
        super().__setitem__(place, value)
        for wall, stood in zip(walls, before, strict=True):
            if self[wall] != stood:
                self.changes.append((wall, "open" if stood else "close"))


def making_steps(settings: MazeSettings) -> Iterator[Step]:
    maze = walled_maze(settings)
    maze.standing = watched = _WatchedWalls(maze.standing)
    first, second = maze.grid.first, maze.grid.second

    def changes() -> list[Step]:
        found, watched.changes = watched.changes, []
        return [Step(action, (first[wall], second[wall])) for wall, action in found]

    for event in _events(maze, settings):
        yield from changes()
        if action := _TO_A_WALL.get(event[0]):
            yield Step(action, (first[event[1]], second[event[1]]))
        elif action := _TO_A_CELL.get(event[0]):
            yield Step(action, (event[1],))
    yield from changes()


def solving_steps(maze: Maze, solver: str) -> Iterator[Step]:
    search = SOLVERS[solver].search(maze)
    try:
        while True:
            event, cell = next(search)
            if action := _TO_A_CELL.get(event):
                yield Step(action, (cell,))
    except StopIteration as stop:
        yield Step("path", tuple(stop.value or ()))


def _events(maze: Maze, settings: MazeSettings) -> Iterator[tuple[Any, ...]]:
    """Those of `build_maze`, which runs them in slices."""
    chance = Chance(settings.seed)
    yield from chosen_algorithm(maze, settings).steps(maze, chance)
    if settings.weaves_afterwards:
        yield from weave_in(maze, chance)
    if settings.tricky:
        if settings.ends == "farthest":
            finish(move_ends_apart(maze, settings))
        yield from rework(maze, chance, TRICKINESS[settings.tricky])
    if settings.braid:
        yield from braid(maze, chance, settings.braid)
