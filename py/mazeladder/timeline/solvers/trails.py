"""Narrates the solvers that walk a maze, one cell to the next, leaving a trail."""

from abc import ABC, abstractmethod
from collections.abc import Generator

from mazeladder.graph.search import Search
from mazeladder.maze.maze import Maze
from mazeladder.maze.solvers import Solver
from mazeladder.messages import Lazy, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.narrator import Narrator
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.tracks import Shade


class TrailNarrator(Narrator, ABC):
    """One step a move. A subclass says why the move was made."""

    length: Count  # of the trail
    structure: Lazy

    def __init__(self, maze: Maze, solver: Solver) -> None:
        self.maze = maze
        counters = Count.VISITED, Count.MOVES, self.length
        self.recording = recording = Recording(Listing(solver.code), counters)
        recording.extras["structure"] = str(self.structure)
        self.shades, self.focus = recording.track("shade"), recording.track("focus")
        self.depths = recording.track("depth")  # a cell's position on the trail, from 1
        self.path = recording.track("path")  # the next cell on the trail, plus 1
        self.trail: list[int] = []

    @abstractmethod
    def opening(self, cell: int) -> str: ...

    @abstractmethod
    def explain(self, cell: int) -> str:
        """The sentence for a move from the end of the trail to this cell."""

    @abstractmethod
    def why_stuck(self, cells: str) -> str:
        """It has stopped without reaching the goal, after visiting so many."""

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        return self.follow(search)

    def on_visit(self, cell: int) -> None:
        sentence = self.explain(cell) if self.trail else self.opening(cell)
        self.recording.count(Count.MOVES, 1 if self.trail else 0)
        if not self.shades[cell]:
            self.shades[cell] = Shade.VISITED
            self.recording.count(Count.VISITED)
        if not self.depths[cell]:
            self.extend(cell)
        while self.trail[-1] != cell:
            self.retract()
        self.say(sentence, cell)

    def extend(self, cell: int) -> None:
        if self.trail:
            self.path[self.trail[-1]] = cell + 1
        self.trail.append(cell)
        self.depths[cell] = self.recording.count(self.length)

    def retract(self) -> None:
        self.depths[self.trail.pop()] = 0
        self.recording.count(self.length, -1)
        if self.trail:
            self.path[self.trail[-1]] = 0


class DepthFirstNarrator(TrailNarrator):
    length, structure = Count.STACK, Lazy("Stack, newest first")

    def opening(self, cell: int) -> str:
        return tr("The stack holds only cell {cell}, the start.", cell=cell)

    def why_stuck(self, cells: str) -> str:
        return tr("The stack is empty after visiting {cells}.", cells=cells)

    def explain(self, cell: int) -> str:
        if cell == self.maze.end:
            return tr("Cell {cell} is the goal, so it goes on top of the stack.", cell=cell)
        return tr("Cell {cell} is new, so it goes on top of the stack.", cell=cell)

    def on_back(self, cell: int) -> None:
        self.retract()
        if self.trail:
            below = self.trail[-1]
            self.recording.count(Count.MOVES)
            self.say(
                tr(
                    "Nothing new is next to cell {cell}, so it comes off the stack. Back to cell "
                    "{below}.",
                    cell=cell,
                    below=below,
                ),
                below,
            )
        else:
            self.say(
                tr("Nothing new is next to cell {cell}, so it comes off the stack.", cell=cell)
            )


class WallFollowerNarrator(TrailNarrator):
    length, structure = Count.ROUTE, Lazy("Route, newest first")

    def opening(self, cell: int) -> str:
        return tr("Start in cell {cell}, with your left hand on the wall.", cell=cell)

    def why_stuck(self, cells: str) -> str:
        return tr(
            "The wall has led back to the start after visiting {cells}, and never touched the "
            "goal.",
            cells=cells,
        )

    def explain(self, cell: int) -> str:
        here = self.trail[-1]
        ways = len(self.maze.neighbors(here))
        if self.depths[cell] and ways == 1:
            return tr(
                "Cell {here} is a dead end, so turn round and go back to cell {cell}.",
                here=here,
                cell=cell,
            )
        if self.depths[cell]:
            return tr("The wall leads back to cell {cell}, so the route gets shorter.", cell=cell)
        if ways > 2:
            return tr(
                "There is a choice at cell {here}. The way furthest left is to cell {cell}.",
                here=here,
                cell=cell,
            )
        return tr("Follow the wall on your left to cell {cell}.", cell=cell)
