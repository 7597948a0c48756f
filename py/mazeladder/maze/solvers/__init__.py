"""The table of ways to solve a maze."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mazeladder.graph.a_star import a_star
from mazeladder.graph.depth_first import depth_first
from mazeladder.graph.search import Search, breadth_first, trace_back
from mazeladder.graph.two_ended import two_ended, visit_ring
from mazeladder.maze.maze import Maze
from mazeladder.maze.solvers.dead_end_filling import fill_dead_ends
from mazeladder.maze.solvers.estimate import steps_to_go
from mazeladder.maze.solvers.wall_follower import follow_wall, leftmost_way
from mazeladder.messages import Lazy


class Solver(NamedTuple):
    label: Lazy
    about: Lazy
    search: Callable[[Maze], Search[int]]
    code: tuple[Callable[..., Any], ...]  # the functions shown beside the timeline


DEFAULT_SOLVER = "breadth-first"
SOLVERS = {
    "breadth-first": Solver(
        Lazy("Breadth-first"),
        Lazy("Spreads out from the start in rings of equal distance. Always finds a shortest way."),
        lambda maze: breadth_first(maze.start, maze.end, maze.neighbors),
        (breadth_first, trace_back),
    ),
    "two-ended": Solver(
        Lazy("Two-ended"),
        Lazy(
            "Spreads out from both ends until the two searches meet. Always finds a shortest way."
        ),
        lambda maze: two_ended(maze.start, maze.end, maze.neighbors),
        (two_ended, visit_ring, trace_back),
    ),
    "depth-first": Solver(
        Lazy("Depth-first"),
        Lazy("Goes as far as it can, and backs up when it is stuck. Loops can make its way long."),
        lambda maze: depth_first(maze.start, maze.end, maze.neighbors),
        (depth_first,),
    ),
    "a-star": Solver(
        Lazy("A*"),
        Lazy("Tries first the cells that look nearest to the goal. Always finds a shortest way."),
        lambda maze: a_star(maze.start, maze.end, maze.neighbors, steps_to_go(maze)),
        (a_star, trace_back),
    ),
    "dead-end-filling": Solver(
        Lazy("Dead-end filling"),
        Lazy("Fills in every dead end, until only the way through and any loops are left."),
        fill_dead_ends,
        (fill_dead_ends, breadth_first, trace_back),
    ),
    "wall-follower": Solver(
        Lazy("Wall follower"),
        Lazy("Keeps its left hand on the wall. It can miss a goal that has a loop round it."),
        follow_wall,
        (follow_wall, leftmost_way),
    ),
}
