"""Judges `solve_maze`."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product
from typing import Any, NamedTuple

from mazeladder.chance import Chance
from mazeladder.errors import InputError
from mazeladder.graph.disjoint_sets import DisjointSets
from mazeladder.graph.search import Neighbors
from mazeladder.lab.check import Input, collect
from mazeladder.lab.exercises.grids import (
    SIZE_INPUTS,
    SIZES,
    Pair,
    Size,
    read_size,
    read_walls,
    write_walls,
)
from mazeladder.lab.exercises.paths import MOST_ASKINGS, PathCheck
from mazeladder.lab.values import brief
from mazeladder.links.fields import Fields, read_number
from mazeladder.maze.maze import Maze
from mazeladder.messages import Lazy, tr


class Route(NamedTuple):
    size: Size
    walls: tuple[Pair, ...]  # that stand
    start: int
    end: int
    forgets: bool = False

    def maze(self) -> Maze:
        maze, standing = Maze(self.size.grid()), set(self.walls)
        maze.standing = bytearray(wall in standing for wall in self.size.walls())
        maze.start, maze.end = self.start, self.end
        return maze

    def question(self) -> tuple[int, int, Neighbors[int]]:
        return self.start, self.end, self.maze().neighbors


def scattered(size: Size, seed: int, standing: float = 0.3) -> Route:
    """Each wall stands by chance, so there may be loops or no way through."""
    chance = Chance(str(seed))
    walls = tuple(wall for wall in size.walls() if chance.fraction() < standing)
    start, end, *_ = chance.shuffled(size.cells) if seed % 2 else (0, size.cells - 1)
    return Route(size, walls, start, end)


def winding(size: Size, seed: int, loops: int) -> Route:
    """A true maze with a few more walls gone, so that a long way round often looks the best."""
    chance, walls, chambers = Chance(str(seed)), size.walls(), DisjointSets(size.cells)
    in_turn = (walls[index] for index in chance.shuffled(len(walls)))
    staying = [wall for wall in in_turn if not chambers.union(*wall)]
    start, end, *_ = chance.shuffled(size.cells)
    return Route(size, tuple(sorted(staying[loops:])), start, end)


def _corridor(size: Size) -> Route:
    """One way that passes through nearly every cell."""
    gaps = {row * size.cols + (0 if row % 2 else size.cols - 1) for row in range(size.rows)}
    walls = [(a, b) for a, b in size.walls() if b - a == size.cols and a not in gaps]
    return Route(size, tuple(walls), 0, size.cells - 1)


# Mazes on which greedy searches, and others that are nearly right, go the long way round.
_TRAPS = ((Size(3, 4), 139, 2), (Size(4, 4), 23, 1), (Size(4, 5), 27, 2), (Size(4, 5), 52, 1))


class SolveCheck(PathCheck[Route]):
    defines = "solve_maze"
    no_path_here = Lazy("There is no way through here.")
    inputs = (
        *SIZE_INPUTS,
        Input("start", Lazy("Start cell"), Lazy("Left empty, it is the first cell.")),
        Input("end", Lazy("End cell"), Lazy("Left empty, it is the last cell.")),
        Input(
            "walls",
            Lazy("Walls that stand"),
            Lazy("Such as 0-1, 1-2, or [] for none. Left empty, they are picked for you."),
        ),
    )
    slow_advice = Lazy("Keep visited cells in a set, and mark each one when it joins the queue.")

    def telling_cases(self) -> Iterator[Route]:
        small = [size for size in SIZES if size.cells <= 12]
        yield from (scattered(size, seed) for size, seed in product(small, range(8)))
        for start, end in permutations(range(6), 2):  # Cell 0 is special, as it counts as false.
            yield Route(Size(2, 3), ((1, 4),), start, end)
        yield from (winding(*trap) for trap in _TRAPS)

    def random_cases(self) -> Iterator[Route]:
        for seed in range(8, 68):
            yield from (scattered(size, seed) for size in (Size(3, 4), Size(4, 4), Size(5, 4)))
            yield from (winding(size, seed, 2 + seed % 3) for size in (Size(4, 5), Size(6, 5)))

    def large_cases(self) -> Iterator[Route]:
        yield _corridor(Size(7, 8))
        yield _corridor(Size(17, 17))
        yield from (winding(Size(9, 12), seed, 12) for seed in range(10))
        for ends in ((0, 59), (119, 60)):  # One shortest way, among very many a little longer.
            yield Route(Size(2, 60), (), *ends)
        yield from (winding(Size(18, 20), seed, 30) for seed in range(3))
        yield scattered(Size(50, 60), 0, standing=0.1)

    def example(self) -> Route:
        return scattered(Size(5, 6), 4)

    def read_case(self, fields: Fields) -> Route:
        size, text = read_size(fields), fields.get("walls", "")
        start = read_number(fields, "start", range(size.cells), 0)
        end = read_number(fields, "end", range(size.cells), size.cells - 1)
        if start == end:
            raise InputError(tr("The start and the end must be different cells."), "end")
        walls = read_walls(text, size) if text.strip() else winding(size, 0, min(size) - 1).walls
        return Route(size, walls, start, end)

    def write_case(self, case: Route) -> Fields:
        ends = {"start": str(case.start), "end": str(case.end)}
        return case.size.fields() | ends | {"walls": write_walls(case.walls) or "[]"}

    def describe(self, case: Route) -> str:
        call, (rows, columns) = f"solve_maze(neighbors, {case.start}, {case.end})", case.size
        return tr("{call}, in a maze of {rows} by {columns}", call=call, rows=rows, columns=columns)

    def say_missed(self, path: str) -> str:
        return tr("It gave None, but {path} is a way through.", path=path)

    def say_invented(self, given: str) -> str:
        return tr("It gave {given}, but there is no way through.", given=given)

    def say_wrong_type(self, given: str) -> str:
        return tr("It gave back {given}, not a list of cells or None.", given=given)

    def call(self, defined: Any, case: Route, seen: list[Any]) -> object:
        maze, askings = case.maze(), Counter[int]()

        def neighbors(cell: int) -> list[int]:
            if not isinstance(cell, int) or cell not in maze.grid.cells:
                raise ValueError(
                    tr("neighbors needs a cell number, not {given}", given=brief(cell))
                )
            seen.append(cell)
            askings[cell] += case.forgets
            return maze.neighbors(cell) if askings[cell] <= MOST_ASKINGS else []

        return collect(defined(neighbors, case.start, case.end), [])

    def smaller(self, case: Route) -> Iterator[Route]:
        """With a row or a column cut from one side."""
        rows, cols = map(range, case.size)
        for down, across in (
            (rows[:-1], cols),
            (rows[1:], cols),
            (rows, cols[:-1]),
            (rows, cols[1:]),
        ):
            kept = (row * len(cols) + col for row, col in product(down, across))
            new = {cell: number for number, cell in enumerate(kept)}
            if case.start in new and case.end in new and min(len(down), len(across)) > 1:
                walls = tuple((new[a], new[b]) for a, b in case.walls if a in new and b in new)
                yield Route(Size(len(down), len(across)), walls, new[case.start], new[case.end])
