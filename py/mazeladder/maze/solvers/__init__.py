"""The table of ways to solve a maze."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mazeladder.graph.search import Search, breadth_first, trace_back, two_ended
from mazeladder.maze.maze import Maze


class Solver(NamedTuple):
    label: str
    about: str
    search: Callable[[Maze], Search[int]]
    code: tuple[Callable[..., Any], ...]  # the functions shown beside the timeline


DEFAULT_SOLVER = "breadth-first"
SOLVERS = {
    "breadth-first": Solver(
        "Breadth-first",
        "Spreads out from the start in rings of equal distance. Always finds a shortest way.",
        lambda maze: breadth_first(maze.start, maze.end, maze.neighbors),
        (breadth_first, trace_back),
    ),
    "two-ended": Solver(
        "Two-ended",
        "Spreads out from both ends until the two searches meet. Always finds a shortest way.",
        lambda maze: two_ended(maze.start, maze.end, maze.neighbors),
        (two_ended, trace_back),
    ),
}
