"""Checks `solve_maze`."""

import reprlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.graph.search import Neighbors
from mazeladder.lab.checks.check import collect
from mazeladder.lab.checks.paths import ENDLESS_TRACE, PathCheck
from mazeladder.lab.checks.walls import SIZES, Size
from mazeladder.maze.maze import Maze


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
    defines, noun, path = "solve_maze", "cell", "way through"
    endless_causes = (
        "cells are never marked as visited, so the search goes round and round.",
        ENDLESS_TRACE,
    )
    slow_advice = "Keep visited cells in a set, and mark each one when it joins the queue."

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
        return (
            f"solve_maze(neighbors, {start}, {end}), in a maze of {case.size.rows} by "
            f"{case.size.cols}"
        )

    def call(self, defined: Any, case: Route, seen: list[Any]) -> object:
        maze = case.maze()

        def neighbors(cell: int) -> list[int]:
            if cell not in maze.grid.cells:
                raise ValueError(f"neighbors needs a cell number, not {reprlib.repr(cell)}")
            seen.append(cell)
            return maze.neighbors(cell)

        return collect(defined(neighbors, maze.start, maze.end), [])
