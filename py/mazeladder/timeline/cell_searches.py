"""Narrates the solvers that keep a queue of a maze's cells."""

from collections.abc import Generator

from mazeladder.graph.search import Search
from mazeladder.maze.maze import Maze
from mazeladder.maze.solvers import Solver
from mazeladder.maze.solvers.estimate import steps_to_go
from mazeladder.timeline.marks import Shade
from mazeladder.timeline.searching import SearchNarrator, narrate
from mazeladder.wording import counted


class BreadthFirstNarrator(SearchNarrator[int]):
    noun = "cell"
    stuck = "The queue is empty"  # why it stopped without reaching the goal

    def __init__(self, maze: Maze, solver: Solver) -> None:
        super().__init__(solver.code, maze.start, maze.end)
        self.maze = maze

    def place(self, node: int) -> int:
        return node

    def name(self, node: int) -> str:
        return f"cell {node}"

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        return self.follow(search, both_ends=False)


class TwoEndedNarrator(BreadthFirstNarrator):
    stuck = "One queue is empty"

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        return self.follow(search, both_ends=True)


class AStarNarrator(BreadthFirstNarrator):
    structure = "priority queue"
    stuck = "The priority queue is empty"

    def __init__(self, maze: Maze, solver: Solver) -> None:
        super().__init__(maze, solver)
        self.estimate = steps_to_go(maze)
        self.scores = self.recording.track("score")

    def enqueue(self, node: int, ring: int) -> None:
        if self.shades[node] == Shade.WAITING:  # A shorter way to it has turned up.
            self.rings[node] = ring
        else:
            super().enqueue(node, ring)
        self.scores[node] = ring - 1 + self.estimate(node)
        self.tickets[node] = -len(self.recording.changes)  # The newest wins a tie.

    def why_taken(self, node: int) -> str:
        so_far, to_go = self.rings[node] - 1, self.estimate(node)
        if node == self.goal:
            return super().why_taken(node)
        return (
            f"Take cell {node}, as no score is lower: {counted(so_far, 'step')} so far "
            f"+ at least {to_go:,} to go = {so_far + to_go:,}."
        )

    def what_joined(self) -> str:
        if not self.added:
            return f"No cell next to cell {self.current} gets a better score."
        scored = ", ".join(f"cell {cell} scores {self.scores[cell]:,}" for cell in self.added)
        return f"Into the priority queue: {scored}."


class FillingNarrator(BreadthFirstNarrator):
    """First the filling, then a breadth-first search of whatever is still open."""

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        self.recording.end_step("Look for dead ends: cells with no more than one way out.")
        path = yield from narrate(search, self, self.recording)
        self.end_visit()
        return path

    def on_spot(self, cell: int, line: int) -> None:
        self.enqueue(cell, 1)
        self.focus.flash(cell)
        now = "now " if self.recording.count("Visited", 0) else ""
        self.recording.end_step(f"Cell {cell} is {now}a dead end, so it joins the queue.", line)

    def on_fill(self, cell: int, line: int) -> None:
        self.shades[cell] = Shade.FILLED
        self.recording.count("Visited")
        self.recording.count("Waiting", -1)
        self.focus.flash(cell)
        self.recording.end_step(f"Take cell {cell} from the queue and fill it in.", line)

    def on_visit(self, node: int, line: int) -> None:
        if node == self.start:
            still_open = len(self.maze.grid.cells) - self.recording.count("Visited", 0)
            self.enqueue(node, 1)
            self.recording.end_step(
                f"No dead end is left. Now search the {counted(still_open, 'open cell')} "
                "breadth-first, since loops cannot be filled."
            )
        super().on_visit(node, line)
