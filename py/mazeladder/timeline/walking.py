"""Narrates the solvers that walk a maze, one cell to the next, leaving a trail."""

from collections.abc import Generator

from mazeladder.graph.search import Search
from mazeladder.maze.maze import Maze
from mazeladder.maze.solvers import Solver
from mazeladder.timeline.listing import Listing
from mazeladder.timeline.marks import Shade
from mazeladder.timeline.recording import Recording
from mazeladder.timeline.searching import narrate


class WalkNarrator:
    """One step a move. A subclass says why the move was made."""

    structure: str  # what the trail is called
    opening: str
    stuck: str  # why it stopped without reaching the goal

    def __init__(self, maze: Maze, solver: Solver) -> None:
        self.maze = maze
        counters = {"Visited": 0, "Moves": 0, self.structure: 0}
        self.recording = recording = Recording(Listing(solver.code), counters)
        recording.extras["structure"] = self.structure
        self.shades, self.focus = recording.track("shade"), recording.track("focus")
        self.depths = recording.track("depth")  # a cell's position on the trail, from 1
        self.path = recording.track("path")  # the next cell on the trail, plus 1
        self.trail: list[int] = []

    def explain(self, cell: int) -> str:
        """The sentence for a move from the end of the trail to this cell."""
        raise NotImplementedError

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        return narrate(search, self, self.recording)

    def on_visit(self, cell: int, line: int) -> None:
        sentence = self.explain(cell) if self.trail else self.opening.format(cell=cell)
        self.recording.count("Moves", 1 if self.trail else 0)
        if not self.shades[cell]:
            self.shades[cell] = Shade.VISITED
            self.recording.count("Visited")
        if not self.depths[cell]:
            self.extend(cell)
        while self.trail[-1] != cell:
            self.retract()
        self.focus.flash(cell)
        self.recording.end_step(sentence, line)

    def extend(self, cell: int) -> None:
        if self.trail:
            self.path[self.trail[-1]] = cell + 1
        self.trail.append(cell)
        self.depths[cell] = self.recording.count(self.structure)

    def retract(self) -> None:
        self.depths[self.trail.pop()] = 0
        self.recording.count(self.structure, -1)
        if self.trail:
            self.path[self.trail[-1]] = 0


class DepthFirstNarrator(WalkNarrator):
    structure = "Stack"
    opening = "The stack holds only cell {cell}, the start."
    stuck = "The stack is empty"

    def explain(self, cell: int) -> str:
        what = "the goal" if cell == self.maze.end else "new"
        return f"Cell {cell} is {what}, so it goes on top of the stack."

    def on_back(self, cell: int, line: int) -> None:
        self.retract()
        sentence = f"Nothing new is next to cell {cell}, so it comes off the stack."
        if self.trail:
            self.focus.flash(self.trail[-1])
            self.recording.count("Moves")
            sentence += f" Back to cell {self.trail[-1]}."
        self.recording.end_step(sentence, line)


class WallFollowerNarrator(WalkNarrator):
    structure = "Route"
    opening = "Start in cell {cell}, with your left hand on the wall."
    stuck = "The wall has led back to the start"

    def explain(self, cell: int) -> str:
        here = self.trail[-1]
        ways = len(self.maze.neighbors(here))
        if self.depths[cell] and ways == 1:
            return f"Cell {here} is a dead end, so turn round and go back to cell {cell}."
        if self.depths[cell]:
            return f"The wall leads back to cell {cell}, so the route gets shorter."
        if ways > 2:
            return f"There is a choice at cell {here}. The way furthest left is to cell {cell}."
        return f"Follow the wall on your left to cell {cell}."
