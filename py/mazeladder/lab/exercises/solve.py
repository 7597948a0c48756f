"""The exercise “Solve a maze”: its programs, its check and its picture."""

import reprlib
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.search import Neighbors
from mazeladder.lab.check import collect
from mazeladder.lab.exercise import Bug, Exercise
from mazeladder.lab.exercises.paths import ENDLESS_TRACE, PathCheck
from mazeladder.lab.exercises.wall_lists import SIZES, Size
from mazeladder.lab.scene import Scene, link_places
from mazeladder.maze.maze import Maze
from mazeladder.messages import Lazy, tr
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Shade

_STARTER = """\
from collections import deque


def solve_maze(neighbors, start, end):
    queue = deque([start])
    came_from = {start: None}
    # Take cells from the queue until you reach the end.
    return None
"""
_WORKING = """\
from collections import deque


def solve_maze(neighbors, start, end):
    queue = deque([[start]])
    visited = {start}
    while queue:
        path = queue.popleft()
        if path[-1] == end:
            return path
        for cell in neighbors(path[-1]):
            if cell not in visited:
                visited.add(cell)
                queue.append(path + [cell])
    return None
"""
_BUGS = (
    Bug("                visited.add(cell)\n", ""),
    Bug("queue.popleft()", "queue.pop()"),
)


class Route(NamedTuple):
    """A maze in which each wall stands by chance, so it may have loops or no way through."""

    size: Size
    seed: int
    standing: float = 0.3

    def maze(self) -> Maze:
        maze, chance = Maze(self.size.grid()), Chance(str(self.seed))
        maze.standing = bytearray(chance.fraction() < self.standing for _ in maze.standing)
        if self.seed % 2:
            maze.start, maze.end, *_ = chance.shuffled(maze.grid.places)
        return maze

    def question(self) -> tuple[int, int, Neighbors[int]]:
        maze = self.maze()
        return maze.start, maze.end, maze.neighbors


class SolveCheck(PathCheck[Route]):
    defines = "solve_maze"
    no_path_here = Lazy("There is no way through here.")
    visit_order_cause = Lazy(
        "that is the order of visits. Remember where each cell came from, and trace back from the "
        "end."
    )
    bad_step_causes = (
        Lazy("a cell's parent is recorded wrongly, or one list is shared by every path."),
    )
    endless_causes = (
        Lazy("cells are never marked as visited, so the search goes round and round."),
        ENDLESS_TRACE,
    )
    slow_advice = Lazy("Keep visited cells in a set, and mark each one when it joins the queue.")

    def cases(self) -> Iterator[Route]:
        return (
            Route(size, seed)
            for size in SIZES
            if size.rows * size.cols <= 12 or size == (5, 4)
            for seed in range(14)
        )

    def example(self) -> Route:
        return Route(Size(5, 6), 4)

    def large_case(self) -> Route:
        return Route(Size(50, 60), 0, standing=0.1)

    def describe(self, case: Route) -> str:
        start, end, _ = case.question()
        call, (rows, columns) = f"solve_maze(neighbors, {start}, {end})", case.size
        return tr("{call}, in a maze of {rows} by {columns}", call=call, rows=rows, columns=columns)

    def say_missed(self, path: str) -> str:
        return tr("It gave None, but {path} is a way through.", path=path)

    def say_invented(self, given: str) -> str:
        return tr("It gave {given}, but there is no way through.", given=given)

    def say_wrong_type(self, given: str) -> str:
        return tr("It gave back {given}, not a list of cells or None.", given=given)

    def call(self, defined: Any, case: Route, seen: list[Any]) -> object:
        maze = case.maze()

        def neighbors(cell: int) -> list[int]:
            if cell not in maze.grid.cells:
                raise ValueError(
                    tr("neighbors needs a cell number, not {given}", given=reprlib.repr(cell))
                )
            seen.append(cell)
            return maze.neighbors(cell)

        return collect(defined(neighbors, maze.start, maze.end), [])


class SolveScene(Scene):
    """A cell counts as visited when the code asks for its neighbours."""

    def __init__(self, recording: Recording, case: Route) -> None:
        self.recording, self.maze = recording, case.maze()
        self.cells = self.maze.grid.cells
        recording.track("wall", self.maze.standing)
        self.shades, self.focus = recording.track("shade"), recording.track("focus")
        self.links = recording.track("path")

    def glimpse(self, frame: FrameType, seen: list[Any]) -> list[int]:
        return seen[-1:]

    def show(self, glimpse: list[int], answer: Any) -> None:
        for cell in glimpse:
            self.shades[cell] = Shade.VISITED
            self.focus.flash(cell)

    def finish(self, answer: Any, is_stopped: bool) -> None:
        if isinstance(answer, list) and not is_stopped:
            link_places(
                self.links,
                [cell for cell in answer if isinstance(cell, int) and cell in self.cells],
            )


EXERCISE = Exercise(
    label=Lazy("Solve a maze"),
    brief=Lazy(
        "neighbors(cell) gives the cells one step away with no wall between. Return a shortest "
        "list of cells from start to end, with both in it, or None if there is no way. These "
        "mazes may have loops, and start is never end."
    ),
    hints=(
        Lazy(
            "Visit the nearest cells first: take from the front of the queue, and add at the back."
        ),
        Lazy("Add a neighbour only if it is not yet in came_from, and note where it came from."),
        Lazy("At the end, follow came_from back to the start, and reverse that list."),
        Lazy("If the queue runs out first, there is no way."),
    ),
    legend=Lazy(
        "Shaded: your code asked for this cell’s neighbours. Ringed: the latest of those. The "
        "thick line is your answer."
    ),
    starter=_STARTER,
    working=_WORKING,
    bugs=_BUGS,
    check=SolveCheck(),
    scene=SolveScene,
)
