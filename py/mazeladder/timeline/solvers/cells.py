"""Narrates the solvers that keep a queue of a maze's cells."""

from collections.abc import Generator

from mazeladder.graph.search import Search
from mazeladder.maze.maze import Maze
from mazeladder.maze.solvers import Solver
from mazeladder.maze.solvers.estimate import steps_to_go
from mazeladder.messages import Lazy, listed, plural, tr
from mazeladder.timeline.counts import Count
from mazeladder.timeline.solvers.queues import QueueNarrator
from mazeladder.timeline.tracks import Shade


class BreadthFirstNarrator(QueueNarrator[int]):
    def __init__(self, maze: Maze, solver: Solver) -> None:
        super().__init__(solver.code, maze.start, maze.end)
        self.maze = maze

    def place(self, node: int) -> int:
        return node

    def name(self, node: int) -> str:
        return tr("cell {number}", number=node)

    def counted(self, count: int) -> str:
        return counted_cells(count)

    def why_stuck(self, cells: str) -> str:
        return tr("The queue is empty after visiting {cells}.", cells=cells)

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        self.begin()
        return self.follow(search)


class TwoEndedNarrator(BreadthFirstNarrator):
    def why_stuck(self, cells: str) -> str:
        return tr("One queue is empty after visiting {cells}.", cells=cells)

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        self.begin(both_ends=True)
        return self.follow(search)


class AStarNarrator(BreadthFirstNarrator):
    structure = Lazy("Priority queue")

    def __init__(self, maze: Maze, solver: Solver) -> None:
        super().__init__(maze, solver)
        self.estimate = steps_to_go(maze)
        self.scores = self.recording.track("score")

    def opening(self, start: str) -> str:
        return tr("The priority queue holds only {start}, the start.", start=start)

    def why_stuck(self, cells: str) -> str:
        return tr("The priority queue is empty after visiting {cells}.", cells=cells)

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
            return plural(
                "Take cell {cell} from the priority queue: it is the goal, {count:,} step from "
                "the start.",
                "Take cell {cell} from the priority queue: it is the goal, {count:,} steps from "
                "the start.",
                so_far,
                cell=node,
            )
        return plural(
            "Take cell {cell}, as no score is lower: {count:,} step so far + at least {to_go:,} "
            "to go = {score:,}.",
            "Take cell {cell}, as no score is lower: {count:,} steps so far + at least {to_go:,} "
            "to go = {score:,}.",
            so_far,
            cell=node,
            to_go=to_go,
            score=so_far + to_go,
        )

    def what_joined(self) -> str:
        if not self.added:
            return tr("No cell next to cell {cell} gets a better score.", cell=self.current)
        scored = listed(
            tr("cell {cell} scores {score:,}", cell=cell, score=self.scores[cell])
            for cell in self.added
        )
        return tr("Into the priority queue: {scored}.", scored=scored)


class FillingNarrator(BreadthFirstNarrator):
    """First the filling, then a breadth-first search of whatever is still open."""

    def solve(self, search: Search[int]) -> Generator[None, None, list[int] | None]:
        self.recording.end_step(tr("Look for dead ends: cells with no more than one way out."))
        return self.follow(search)

    def on_spot(self, cell: int) -> None:
        self.enqueue(cell, 1)
        if self.recording.count(Count.VISITED, 0):
            self.say(tr("Cell {cell} is now a dead end, so it joins the queue.", cell=cell), cell)
        else:
            self.say(tr("Cell {cell} is a dead end, so it joins the queue.", cell=cell), cell)

    def on_fill(self, cell: int) -> None:
        self.shades[cell] = Shade.FILLED
        self.waiting.pop(cell, None)
        self.recording.count(Count.VISITED)
        self.recording.count(Count.WAITING, -1)
        self.say(tr("Take cell {cell} from the queue and fill it in.", cell=cell), cell)

    def on_visit(self, node: int) -> None:
        if node == self.start:
            still_open = len(self.maze.grid.cells) - self.recording.count(Count.VISITED, 0)
            self.enqueue(node, 1)
            self.recording.end_step(
                plural(
                    "No dead end is left. Now search the {count:,} open cell breadth-first, since "
                    "loops cannot be filled.",
                    "No dead end is left. Now search the {count:,} open cells breadth-first, "
                    "since loops cannot be filled.",
                    still_open,
                )
            )
        super().on_visit(node)


def counted_cells(count: int) -> str:
    return plural("{count:,} cell", "{count:,} cells", count)
